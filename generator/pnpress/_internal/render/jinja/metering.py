"""Rewrites a design's syntax tree, so that the sandbox sees what it costs."""

from jinja2 import nodes
from jinja2.visitor import NodeTransformer


def _has_words(node: nodes.Expr) -> bool:
    """Whether it is a string that is written out, or a list of them."""
    if isinstance(node, nodes.Filter) and node.name == "_sized" and node.node:
        node = node.node
    items = node.items if isinstance(node, nodes.List | nodes.Tuple) else [node]
    return any(isinstance(getattr(item, "value", None), str) for item in items)


class Metered(NodeTransformer):
    """Routes whatever repeats or allocates through the sandbox's meters."""

    @staticmethod
    def _through(name: str, node: nodes.Expr) -> nodes.Expr:
        """`node | name`."""
        return nodes.Filter(
            node, name, [], [], None, None, lineno=node.lineno, environment=node.environment
        )

    def visit_For(self, node: nodes.For) -> nodes.For:
        self.generic_visit(node)
        assert isinstance(node.iter, nodes.Expr)
        node.iter = self._through("_steps", node.iter)
        return node

    def visit_Concat(self, node: nodes.Concat) -> nodes.Expr:
        self.generic_visit(node)
        node.nodes = [self._through("_sized", part) for part in node.nodes]
        return node

    def visit_Getitem(self, node: nodes.Getitem) -> nodes.Expr:
        self.generic_visit(node)
        return self._through("_sized", node) if isinstance(node.arg, nodes.Slice) else node

    def visit_Compare(self, node: nodes.Compare) -> nodes.Compare:
        """Every value in the data is text, so `card.cost > 2` first reads it as a number.

        A design's words are in the pack's language, so `card.type == "Spell"` holds in any edition.
        """
        self.generic_visit(node)
        if any(type(getattr(op.expr, "value", None)) in (int, float) for op in node.ops):
            node.expr = self._through("_numeric", node.expr)
        elif any(_has_words(op.expr) for op in node.ops):
            node.expr = self._through("_original", node.expr)
        elif _has_words(node.expr) and node.ops[0].op in ("eq", "ne"):
            node.ops[0].expr = self._through("_original", node.ops[0].expr)
        return node

    def _loading(self, node: nodes.Include | nodes.Import | nodes.FromImport) -> nodes.Node:
        self.generic_visit(node)
        node.template = self._through("_sized", node.template)
        return node

    visit_Include = visit_Import = visit_FromImport = _loading

    def _collection(self, node: nodes.Expr) -> nodes.Expr:
        """One that is built from variables may grow; one that is written out in full can't."""
        self.generic_visit(node)
        fixed = all(isinstance(part, nodes.Const) for part in node.find_all(nodes.Expr))
        return (
            node
            if fixed or getattr(node, "ctx", "load") != "load"
            else self._through("_sized", node)
        )

    visit_List = visit_Tuple = visit_Dict = _collection
