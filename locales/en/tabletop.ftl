### /board, the free-form tabletop

tabletop-guide-title = The tabletop
tabletop-guide =
    /board new sets up this channel's board, from 2 by 2 to 26 by 26. Anybody may add, remove and move pieces of either team, in any order. Rows and columns count from 1 at the top left, and columns also have letters, so e3 is row 3, column 5.

    Select a piece, then a marked square. Pick them from the lists, zoom in until the squares are buttons, or type a square. Everybody has their own selection, and shares the view. Undo takes back the last 50 changes.

    Moving onto an enemy captures it. Chess pieces move as in chess, without check, castling or en passant. A checker steps diagonally forward and captures by jumping; a crowned one may also go back. White plays upward. On the far row a pawn becomes a queen and a checker is crowned. Free move lifts these rules.

    For a map there are walls, tokens in six colours and tokens lettered A to Z. They go to any empty square, block other pieces, and never capture or get captured. A wall stays in your hand until you put it down.

    In letters: P pawn, N knight, B bishop, R rook, Q queen, K king, C checker, W crowned. White has the capitals. ### is a wall, @r a red token and <A> a lettered one. [N] is selected, + marks where it may go, and ( ) the last change.

    The board's creator or a moderator may lock it against everybody else, replace it or close it.
