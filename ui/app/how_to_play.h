#pragma once

#include "linkup/rules/board.h"

#include <QDialog>

namespace linkleap {

/// The rules in pictures, and the keys.
class HowToPlay : public QDialog {
    Q_OBJECT

public:
    /// It teaches the link of `board`, the game in view, and puts that board's special tiles first.
    HowToPlay(const Board& board, QWidget* parent);

private:
    struct Lesson {
        QWidget* picture;
        QString title;
        QString text;
        int columns = 1;
    };

    static std::vector<Lesson> lineLessons();
    static std::vector<Lesson> pieceLessons(const Rules& rules);
    static std::vector<Lesson> specialLessons();
    static QLayout* makeExamples(const std::vector<Lesson>& lessons);
    static QLayout* makeKeys();
};

} // namespace linkleap
