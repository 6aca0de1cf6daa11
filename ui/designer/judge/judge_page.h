#pragma once

#include "designer/judge/judge_view.h"
#include "formats/judge/judge_output.h"
#include "shell/background.h"

class QLabel;
class QListView;
class QPushButton;

namespace linkleap {

/// Lists the boards and pairs of a POJ 1101 input, draws each answer, and checks a program's output for them.
/// The design stays as it is.
class JudgePage : public QWidget {
    Q_OBJECT

public:
    explicit JudgePage(Background& solver);

    void present(std::vector<JudgeBoard> boards, const QString& title);
    void stop();
    JudgeView& view() { return *view_; }

signals:
    void editWanted(const linkleap::Board& board);
    void leaving();

private:
    class Rows;

    QString describeBoard(int index) const;
    QString describePair(int index) const;
    void chooseBoard(int index);
    void choosePair(int index);
    void answerMorePairs(const std::shared_ptr<SegmentCounter>& counter);
    void checkPastedOutput();
    void showCheck(const std::optional<WrongLine>& firstWrong);
    void say(const QString& words);

    Background& solver_;
    Question linkQuestion_;
    Question countsQuestion_;
    Question checkQuestion_;
    std::shared_ptr<const std::vector<JudgeBoard>> boards_;
    std::shared_ptr<const JudgeBoard> board_;
    /// For the first pairs of `board_`: the fewest segments, or nothing if there is no link.
    std::vector<std::optional<int>> answers_;

    QLabel* title_;
    QLabel* verdict_;
    Rows* boardRows_;
    Rows* pairRows_;
    QListView* boardList_;
    QListView* pairList_;
    QPushButton* edit_;
    JudgeView* view_;
};

} // namespace linkleap
