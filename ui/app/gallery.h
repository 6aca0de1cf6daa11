#pragma once

#include <QDialog>

class QListWidget;

namespace linkleap {

/// Shows the tile sets and backgrounds, and a board that wears them. A choice holds at once.
class Gallery : public QDialog {
    Q_OBJECT

public:
    /// `flowersMatch`: the game in view has matching flowers, so it cannot be drawn with pictures.
    explicit Gallery(QWidget* parent, bool flowersMatch = false);

private:
    void listTileSets(bool flowersMatch);
    void listBackgrounds();
    void drawTileSets();

    QListWidget* tileSets_;
    QListWidget* backgrounds_;
};

} // namespace linkleap
