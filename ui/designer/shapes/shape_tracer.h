#pragma once

#include "linkup/rules/board.h"
#include "shell/background.h"

#include <QImage>
#include <QWidget>

class QLabel;
class QLineEdit;
class QPushButton;

namespace linkleap {

/// Takes the text or the picture that a shape is traced from, and shows the shape.
class ShapeTracer : public QWidget {
    Q_OBJECT

public:
    enum class Source : std::uint8_t { Text, Picture };

    explicit ShapeTracer(Background& background);

    /// A text takes only the height from `size`.
    void trace(Source source, QSize size);
    const std::optional<Board>& shape() const { return shape_; }

signals:
    void changed();

private:
    void readPicture(const QString& path);
    void retrace();

    Background& background_;
    Question reading_;
    Source source_ = Source::Text;
    QSize size_;
    QImage figure_;
    /// Why the picture that was chosen gave no figure.
    QString problem_;
    std::optional<Board> shape_;
    QLineEdit* text_;
    QPushButton* choose_;
    QLabel* note_;
    QLabel* preview_;
};

} // namespace linkleap
