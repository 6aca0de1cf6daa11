#pragma once

#include <QDialog>

class QListWidget;

namespace linkleap {

/// Shows the tile sets and backgrounds, and a board that wears them. A choice holds at once.
class Gallery : public QDialog {
    Q_OBJECT

public:
    explicit Gallery(QWidget* parent);

private:
    void listTileSets();
    void listBackgrounds();
    void drawTileSets();

    QListWidget* tileSets_;
    QListWidget* backgrounds_;
};

} // namespace linkleap
