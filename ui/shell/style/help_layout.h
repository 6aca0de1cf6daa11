#pragma once

#include <QDialog>

namespace linkleap {

/// Fills a dialog of help with `parts`, which scroll if they must, above a Close button. Give it its title
/// first.
void layOutHelp(QDialog& dialog, QLayout* parts, const QString& closeText);

} // namespace linkleap
