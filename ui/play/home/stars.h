#pragma once

#include <QPixmap>

namespace linkleap {

/// Three stars in a row, each `side` square, of which the first `earned` are gold.
QPixmap starsPicture(int earned, int side, double devicePixelRatio);

} // namespace linkleap
