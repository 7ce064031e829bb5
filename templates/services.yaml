# What print services sell. docs/ordering.md says where each figure comes from.
#
# A product has the `pixels` of its images at 300 dpi. It is cut at those less the service's `bleed`, unless it has a `size`.
# It is a rectangle, unless it has a `shape`; a hex has its points to the left and right. Of two that suit a piece, the first is chosen.

gamecrafter:
  title: The Game Crafter
  bleed: 1/8in
  safe: 1/8in
  steps:
    - At thegamecrafter.com, make a new game.
    - For each folder below, add a component of the product that is named beside it.
    - Upload the images in its faces folder. Set the quantity of each; a name that ends in x3 is wanted three times.
    - If the folder has a back.png, that is the back of them all. Otherwise, give each face the back that is listed for it.
    - Look at the proof of every image, and order one copy before you order many.
  cards:
    Poker Deck: {pixels: [825, 1125]}
    Euro Poker Deck: {pixels: [825, 1125], size: 63x88mm}
    Bridge Deck: {pixels: [750, 1125]}
    US Game Deck: {pixels: [750, 1125], size: 2.2x3.43in}
    Mint Tin Deck: {pixels: [750, 1125], size: 2.05x3.43in}
    Tarot Deck: {pixels: [900, 1500]}
    Jumbo Deck: {pixels: [1125, 1725]}
    Business Deck: {pixels: [675, 1125]}
    Domino Deck: {pixels: [600, 1125]}
    Mini Deck: {pixels: [600, 825]}
    Micro Deck: {pixels: [450, 600]}
    Small Square Deck: {pixels: [825, 825]}
    Euro Square Deck: {pixels: [900, 900], size: 70x70mm}
    Square Deck: {pixels: [1125, 1125]}
  # For tokens and boards.
  flats:
    Small Circle Chit: {pixels: [225, 225], shape: circle}
    Medium Circle Chit: {pixels: [300, 300], shape: circle}
    Large Circle Chit: {pixels: [375, 375], shape: circle}
    Mini Circle Tile: {pixels: [450, 450], shape: circle}
    Small Square Chit: {pixels: [225, 225]}
    Medium Square Chit: {pixels: [300, 300]}
    Large Square Chit: {pixels: [375, 375]}
    Domino Chit: {pixels: [375, 675]}
    Strip Chit: {pixels: [375, 975]}
    Mini Square Tile: {pixels: [450, 450]}
    Small Square Tile: {pixels: [675, 675]}
    Medium Square Tile: {pixels: [825, 825]}
    Large Square Tile: {pixels: [1125, 1125]}
    Domino Tile: {pixels: [675, 1275]}
    Mini Hex Tile:
      pixels: [450, 450]
      shape: hex
      size: 31.75x27.5mm
      note: Its points are drawn to the left and right. Check in the proof that they are cut that way.
    Small Hex Tile: {pixels: [675, 600], shape: hex, size: 50.8x44mm}
    Medium Hex Tile: {pixels: [825, 750], shape: hex, size: 63.5x55mm}
    Large Hex Tile: {pixels: [1200, 1050], shape: hex, size: 95.25x82.5mm}
    Placard Mat: {pixels: [1275, 975]}
    Small Square Mat: {pixels: [1275, 1275], also: Small Square Board}
    Postcard Mat: {pixels: [1875, 1275]}
    Quarter Mat: {pixels: [1575, 1575], also: Quarter Board}
    Sliver Mat: {pixels: [675, 2475], also: Sliver Board}
    Strip Mat: {pixels: [675, 3075], also: Strip Board}
    Domino Mat: {pixels: [1275, 2475], also: Domino Board}
    Skinny Mat: {pixels: [1275, 3075], also: Skinny Board}
    Half Mat: {pixels: [1575, 3075], also: Half Board}
    Square Mat: {pixels: [2475, 2475], also: Square Board}
    Large Square Mat: {pixels: [3075, 3075], also: Large Square Board}
    Big Mat: {pixels: [3075, 4875], note: "Its face is the inside, and its back the outside."}
    Accordion Board: {pixels: [2475, 4875]}
    Bi-Fold Board: {pixels: [2775, 5475], sides: 1}
    Medium Six-Fold Board: {pixels: [4875, 4875], sides: 1}
    Quad-Fold Board: {pixels: [5475, 5475], sides: 1}
    Large Quad-Fold Board: {pixels: [6075, 6075], sides: 1}
    Six-Fold Board: {pixels: [8175, 5475], sides: 1}
    Medium Game Mat: {pixels: [7275, 4275], sides: 1, note: It is made of neoprene.}
  # Its smaller booklets are narrower than any page that we set. The first that holds the book is chosen.
  booklets:
    Large Booklet: {pixels: [1575, 2475], pages: 40}
    Jumbo Booklet: {pixels: [2475, 3075], pages: 40}

makeplayingcards:
  title: MakePlayingCards
  bleed: 0.12in
  safe: 0.12in
  steps:
    - At makeplayingcards.com, start a design of blank cards for each folder below, in the size that is named beside it.
    - Choose the smallest number of cards that holds the folder's quantity. If none does, order it as several decks.
    - For the fronts, choose different images and upload the faces folder. Put each image on as many cards as its quantity; a name that ends in x3 is wanted three times.
    - If the folder has a back.png, choose the same image for every back. Otherwise, give each card the back that is listed for it.
    - Look at the preview of every card, and order one copy before you order many.
  cards:
    Poker Cards: {pixels: [822, 1122]}
    Game Cards: {pixels: [816, 1110], size: 63x88mm}
    Bridge Cards: {pixels: [747, 1122]}
    Tarot Cards: {pixels: [897, 1497]}
    Jumbo Cards: {pixels: [1122, 1572]}
    Business Cards: {pixels: [672, 1122]}
    Domino Cards: {pixels: [597, 1122]}
    Mini American Cards: {pixels: [555, 816], size: 41x63mm}
    Mini European Cards: {pixels: [591, 864], size: 44x67mm}
    Mini Cards: {pixels: [597, 822]}
    Micro Cards: {pixels: [447, 597]}
    Square Cards: {pixels: [897, 897]}
    Large Square Cards: {pixels: [1122, 1122]}

lulu:
  title: Lulu
  bleed: 1/8in
  safe: 1/2in
  steps:
    - At lulu.com, start a print book.
    - Upload interior.pdf. Lulu takes the size and the page count from it.
    - Choose as in the table below.
    - Upload cover.pdf as your own cover. If Lulu asks for another size of cover, check the binding that you chose.
    - Look through the preview, and order one copy before you order many.
  sizes:
    A5: 148x210mm
    Digest: 5.5x8.5in
    Novella: 5x8in
    US Trade: 6x9in
    Royal: 6.14x9.21in
    Crown Quarto: 7.44x9.68in
    A4: 210x297mm
    US Letter: 8.5x11in
    Small Square: 7.5x7.5in
    Square: 8.5x8.5in
  # The first that takes so many `pages` is chosen. A spine is an inch for each `pages_an_inch`, and `plus` more.
  bindings:
    Paperback Saddle Stitch: {pages: 48}
    Paperback Perfect Bound: {pages: 800, pages_an_inch: 444, plus: 0.06in}
  # What is added to the safe margin at the spine, for books of up to so many pages.
  gutters: {150: 0.2in, 400: 0.5in, 600: 0.625in, 800: 0.75in}
