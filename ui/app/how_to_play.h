#pragma once

#include <QDialog>

namespace linkleap {

/// The rules in pictures, and the keys.
class HowToPlay : public QDialog {
    Q_OBJECT

public:
    explicit HowToPlay(QWidget* parent);

private:
    static QLayout* makeExamples();
    static QLayout* makeKeys();
};

} // namespace linkleap
