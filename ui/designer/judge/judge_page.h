#pragma once

#include "designer/judge/search_comparison.h"
#include "formats/judge/judge_output.h"
#include "shell/background.h"

class QCheckBox;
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
    /// Goes to the first wrong answer. A `mishap`, such as a crash, is told instead.
    void showOutput(const QString& output, const QString& mishap = {});
    void stop();
    JudgeView& view() { return comparison_->view(); }

signals:
    void editWanted(const linkleap::Board& board);
    void testWanted();
    void leaving();

private:
    class Rows;
    struct Check {
        std::optional<WrongLine> wrong;
        /// The wrong lines before it.
        std::size_t skipped = 0;
        bool isOnlyOne = true;
        /// The search by steps prints the same.
        bool blamesSteps = false;
    };

    static Check checkOf(std::span<const JudgeBoard> boards, const QStringList& lines, std::size_t skipped,
                         const std::stop_token& stop);

    QString describeBoard(int index) const;
    QString describePair(int index) const;
    void chooseBoard(int index);
    void choosePair(int index);
    void copyPair() const;
    void answerMorePairs(const std::shared_ptr<SegmentCounter>& counter);
    /// Goes to the wrong line that has so many before it, or to the first if there is none.
    void findWrong(std::size_t skipped);
    void showCheck(const Check& check);
    void say(const QString& words);

    Background& solver_;
    Question countsQuestion_;
    Question checkQuestion_;
    std::shared_ptr<const std::vector<JudgeBoard>> boards_;
    std::shared_ptr<const JudgeBoard> board_;
    /// For the first pairs of `board_`: the fewest segments, or nothing if there is no link.
    std::vector<std::optional<int>> answers_;
    QString output_;
    std::size_t skipped_ = 0;

    QLabel* title_;
    QLabel* verdict_;
    Rows* boardRows_;
    Rows* pairRows_;
    QListView* boardList_;
    QListView* pairList_;
    QPushButton* edit_;
    QPushButton* nextWrong_;
    QCheckBox* compare_;
    SearchComparison* comparison_;
};

} // namespace linkleap
