#pragma once

#include <QDialog>
#include <QImage>

namespace linkleap {

/// Chooses the part of a photo that goes on a tile.
class CropDialog : public QDialog {
    Q_OBJECT

public:
    CropDialog(const QImage& photo, QWidget* parent);

    /// In the photo's pixels. It is square until it is as wide or as tall as the photo.
    QRect crop() const;

private:
    class View;

    View* view_;
};

} // namespace linkleap
