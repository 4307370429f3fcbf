"""SymPy's verdict on the value of a row. No other module imports SymPy.

`parse_expr` calls `eval`, so it is given only text rebuilt here from whole numbers and four signs.
"""

from fractions import Fraction

from sympy import Integer
from sympy.parsing.sympy_parser import auto_number, parse_expr

from triangle.expression import SYMBOLS, Expression, operations, pieces

_PYTHON_MARKS = {symbol: sign for sign, symbol in SYMBOLS.items()} | {"(": "(", ")": ")"}


def exact_value(expression: Expression) -> Fraction | None:
    """The value of a row, or None if any step divides by zero."""
    # SymPy folds 1/(2/0) to 0, so each divisor is checked, innermost first.
    divisors = (operation.right for operation in operations(expression) if operation.sign == "/")
    if any(_evaluate(divisor) == 0 for divisor in divisors):
        return None
    return _evaluate(expression)


def _evaluate(expression: Expression) -> Fraction:
    source = " ".join(
        _PYTHON_MARKS[piece.text] if piece.value is None else str(int(piece.value))
        for piece in pieces(expression)
    )
    names = {"__builtins__": {}, "Integer": Integer}
    result = parse_expr(source, global_dict=names, transformations=(auto_number,))
    return Fraction(int(result.p), int(result.q))
