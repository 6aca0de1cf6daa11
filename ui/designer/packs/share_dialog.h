#pragma once

#include "linkup/rules/board.h"

#include <QDialog>

namespace linkleap {

/// Shows a board's picture and its code, to copy or to save.
class ShareDialog : public QDialog {
    Q_OBJECT

public:
    /// `warning` may be empty.
    ShareDialog(const Board& board, const QString& warning, QWidget* parent);

    static QString tooLargeForCode();

signals:
    void copyWanted();
    void pictureWanted();
    void fileWanted();
};

} // namespace linkleap
