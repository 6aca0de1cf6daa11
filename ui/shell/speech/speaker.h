#pragma once

#include "shell/speech/utterance.h"

#include <QTimer>

#include <deque>

namespace linkleap {

/// Speaks for the widget that is its parent.
class Speaker : public QObject {
public:
    static Speaker& of(QWidget& widget, Speech kind);

    ~Speaker() override { forgetAllBut(0); }

    void say(const QString& text);

private:
    Speaker(QWidget& widget, Speech kind);
    void speak();

    void forgetAllBut(std::size_t latest);

    QWidget& widget_;
    Speech kind_;
    QString text_;
    QTimer turn_;
    std::deque<QAccessible::Id> spoken_;
};

} // namespace linkleap
