"""The words by which a heading names a role."""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple


@lru_cache(4096)
def plain_heading(heading: str) -> str:
    """A heading without case, accents or punctuation."""
    bare = "".join(
        c for c in unicodedata.normalize("NFKD", heading) if not unicodedata.combining(c)
    )
    return " ".join(re.findall(r"[^\W_]+", bare.casefold()))


def _listed(headings: str) -> tuple[str, ...]:
    return tuple(map(plain_heading, headings.split(", ")))


# By the field of a card that they fill, best first. These count in a pack too, so adding one
# would change how stored packs print.
_USUAL = {
    "name": "name, title, card name, card title, card, nom, titre, nombre, titulo, nome, titel",
    "type": "type, card type, kind, category, tipo, typ",
    "cost": "cost, price, mana cost, cout, coste, costo, custo, kosten",
    "text": "text, rules text, rule text, card text, rules, effect, effects, description, ability, "
    "body, texte, effet, effets, texto, descripcion, descricao, efecto, beschreibung",
    "art": "art, image, picture, artwork, illustration, imagen, imagem, bild",
    "copies": "copies, qty, quantity, count, quantite, cantidad, quantidade, anzahl",
    "flavour": "flavour, flavor, flavour text, flavor text",
    "deck": "deck",
    "back": "back, back text",
    "back_art": "back art, back image",
    "front_art": "front art",
    "icon": "icon",
    "colour": "colour, color",
    "overflow": "overflow",
}
# For a lone file, and only where the cells agree.
_FURTHER = {
    "name": "carte, carta, karte, kaart, karta, titolo, naam, namn, navn, nimi, nazwa, tytuł, "
    "název, jméno, név, название, имя, назва, 名前, 名称, 名, 이름",
    "type": "categorie, categoria, kategorie, soort, rodzaj, тип, 種類, タイプ, 类型",
    "cost": "prix, precio, preço, prezzo, preis, prijs, kostnad, koszt, cena, стоимость, цена, "
    "コスト, 费用",
    "text": "effect text, ability text, rule, desc, règle, règles, reglas, regras, efeito, testo, "
    "effetto, descrizione, regeltext, effekt, wirkung, tekst, beschrijving, omschrijving, "
    "beskrivning, beskrivelse, opis, efekt, treść, popis, текст, эффект, описание, テキスト, 効果, "
    "説明, 效果, 描述",
    "art": "img, pic, photo, foto, portrait, ilustracion, ilustração, immagine, grafik, "
    "afbeelding, obraz, obrazek, изображение, картинка, 画像, 图片",
    "copies": "duplication, duplicates, quant, qte, qtd, qtde, qta, cant, exemplaires, nombre, nb, "
    "copias, copie, quantità, stückzahl, menge, aantal, antal, ilość, liczba kart, počet, "
    "количество, кол-во, 枚数, 数量, print count, number of cards, num cards, number of copies, "
    "num copies, no of copies, number in deck, nombre d'exemplaires, nombre de cartes, "
    "número de copias, número de cartas, numero di copie",
    "flavour": "fluff, lore, quote, flavour quote, texte d'ambiance, ambiance, citation, "
    "texto de ambientación, ambientación, stimmungstext, zitat, художественный текст",
    "deck": "deck name, mazo, baraja, baralho, mazzo, paquet, stapel, talia, колода",
    "back_art": "back, back picture, image back, reverse, verso, dos, dorso, reverso, retro, "
    "rückseite, achterkant, rewers, рубашка",
    "front_art": "front, front image, front picture, image front, face, recto, frente, anverso, "
    "fronte, vorderseite, voorkant, awers",
    "icon": "icone, icono, icona, ikona, иконка",
    "colour": "couleur, cor, colore, farbe, kleur, kolor, цвет",
}
# Words that add nothing to a heading, as in `Nom de la carte`, `Image (path)` and `text_fr`.
_FILLER = _listed(
    "card, cards, the, of, in, per, deck, de, du, des, la, le, l, d, del, della, di, da, do, der, "
    "carte, cartes, carta, cartas, karte, karten, kaart, karty, карты, カード, path, file, "
    "filename, url, chemin, fichier, datei, pfad, archivo, ruta, en, fr, es, it, pt, nl, pl, ru"
)
# It is matched against words with their accents gone, which leaves カード as カート.
_CARD_PREFIX = re.compile(r"^(card|karten|kaart|kort|カート)(?=.)")  # in a compound

USUAL_HEADINGS = {role: _listed(headings) for role, headings in _USUAL.items()}
_ALL = {
    role: usual + (_listed(_FURTHER[role]) if role in _FURTHER else ())
    for role, usual in USUAL_HEADINGS.items()
}
_RUN_TOGETHER = {role: [name.replace(" ", "") for name in names] for role, names in _ALL.items()}

ID_HEADINGS = _listed("id, uid, uuid, code, key, ref, slug, index, no, nr, num, number, numero")
# These head a list that a card may have several of.
LIST_HEADINGS = _listed(
    "weapon, weapons, attack, attacks, ability, abilities, actions, wargear, arme, armes, attaque, "
    "arma, armas, ataque, waffe, waffen, angriff, wapen, broń, оружие"
)
# These head what has such a list.
UNIT_HEADINGS = _listed(
    "unit, model, character, fighter, hero, monster, creature, unite, figurine, personnage, "
    "unidad, miniatura, personaje, einheit, modell, figur"
)
# These have no role, but show that a row is the header.
_OTHERS = _listed(
    "question, questions, prompt, answer, word, words, phrase, frage, pregunta, pergunta, slot, "
    "class, rarity, faction, level, range, notes, keywords, tags, value, points"
)


class Claim(NamedTuple):
    """How well a heading names a role. The least is the best."""

    loosely: bool  # it has other words too, or runs its words together
    rank: int  # in the role's list


@lru_cache(4096)
def words_of(heading: str) -> tuple[str, ...]:
    """`FlavorText` is two words."""
    return tuple(plain_heading(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", heading)).split())


@lru_cache(4096)
def claims(heading: str) -> dict[str, Claim]:
    """Each role that a heading may name. The cells decide between them."""
    words = words_of(heading)
    loose = ["".join(words), "".join(word for word in words if word not in _FILLER)]
    loose.append(_CARD_PREFIX.sub("", loose[0]))
    plain = plain_heading(heading)
    whole = {
        role: Claim(False, names.index(plain)) for role, names in _ALL.items() if plain in names
    }
    return whole or {
        role: Claim(True, names.index(form))
        for role, names in _RUN_TOGETHER.items()
        for form in loose
        if form in names
    }


def is_usual(heading: str, role: str) -> bool:
    return plain_heading(heading) in USUAL_HEADINGS[role]


def is_card_heading(heading: str) -> bool:
    return bool(claims(heading)) or plain_heading(heading) in (*ID_HEADINGS, *_OTHERS)


def mentions(heading: str, words: tuple[str, ...]) -> bool:
    """Whether any word of a heading is one of these, as `name` is in `Spell name`."""
    return any(word in words for word in words_of(heading))


def mentions_title(heading: str) -> bool:
    return mentions(heading, _ALL["name"])
