#pragma once

#include <QString>

// Makes Qt show a user's text as it was typed. Labels need nothing more than `makeLabel`.
namespace linkleap {

/// For a sentence, a list or `QPainter::drawText`. Hebrew or Arabic keeps its own direction, so that a
/// final "!" is drawn at its left end. Other text is returned as it is.
QString isolated(const QString& text);

/// For a tool tip, which would take "<b>" for markup. Empty text stays empty.
QString literalToolTip(const QString& text);

/// For a button or a menu entry, which would take "&" for a mnemonic.
QString literalButtonText(QString text);

} // namespace linkleap
