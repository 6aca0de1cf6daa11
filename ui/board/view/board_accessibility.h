#pragma once

namespace linkleap {

class BoardView;

/// Makes the view a table of named cells for QAccessible, whose focus follows the keyboard cursor.
void exposeToScreenReaders(BoardView& view);

} // namespace linkleap
