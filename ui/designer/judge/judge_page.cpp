#include "designer/judge/judge_page.h"

#include "designer/canvas/link_drawing.h"
#include "designer/panels/panel_parts.h"
#include "shell/style/announce.h"

#include <QAbstractListModel>
#include <QAction>
#include <QCheckBox>
#include <QClipboard>
#include <QDeadlineTimer>
#include <QGuiApplication>
#include <QListView>

using namespace std::chrono_literals;
using namespace Qt::StringLiterals;

namespace linkleap {
namespace {

/// The segments of the pairs from `first` on: as many as take a tenth of a second, so the list fills as it
/// goes.
std::vector<std::optional<int>> countSomePairs(SegmentCounter& counter, const JudgeBoard& board,
                                               std::size_t first, const std::stop_token& stop) {
    // On a large board one pair can take milliseconds, so the time is checked after fewer pairs.
    const std::size_t batch = board.bounds().area() <= 256 * 256 ? SegmentCounter::batchSize : 16;
    const QDeadlineTimer timeToShowSome(100ms);
    std::vector<std::optional<int>> found;
    std::span left = std::span(board.pairs).subspan(first);
    do {
        const std::span pairs = left.first(std::min(batch, left.size()));
        std::ranges::copy(countSegments(counter, pairs), std::back_inserter(found));
        left = left.subspan(pairs.size());
    } while (!left.empty() && !timeToShowSome.hasExpired() && !stop.stop_requested());
    return found;
}

QListView* makeList(QAbstractItemModel* rows, const char* objectName, const QString& accessibleName) {
    auto* list = withName(new QListView, objectName, accessibleName);
    list->setUniformItemSizes(true);
    list->setLayoutMode(QListView::Batched);
    list->setBatchSize(10'000);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->setTextElideMode(Qt::ElideMiddle);
    list->setSpacing(1);
    list->setModel(rows);
    return list;
}

} // namespace

/// Rows that are put into words only when shown: an input may have a million pairs.
class JudgePage::Rows : public QAbstractListModel {
public:
    Rows(JudgePage* page, QString (JudgePage::*describe)(int) const)
        : QAbstractListModel(page), page_(page), describe_(describe) {}

    void setCount(std::size_t count) {
        beginResetModel();
        count_ = static_cast<int>(count);
        endResetModel();
    }

    int rowCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : count_; }

    QVariant data(const QModelIndex& index, int role) const override {
        return role == Qt::DisplayRole ? QVariant((page_->*describe_)(index.row())) : QVariant();
    }

private:
    JudgePage* page_;
    QString (JudgePage::*describe_)(int) const;
    int count_ = 0;
};

JudgePage::JudgePage(Background& solver)
    : solver_(solver), title_(makeLabel({}, {.scale = 1.15, .bold = true, .wraps = true})),
      verdict_(makeLabel({}, {.wraps = true, .name = "outputVerdict"})),
      boardRows_(new Rows(this, &JudgePage::describeBoard)),
      pairRows_(new Rows(this, &JudgePage::describePair)),
      boardList_(makeList(boardRows_, "boards", tr("Boards"))),
      pairList_(makeList(pairRows_, "pairs", tr("Pairs"))),
      edit_(withName(new QPushButton(themedIcon(u"brush"_s), tr("Edit This Board")), "editJudgeBoard")),
      nextWrong_(onClick(new QPushButton(themedIcon(u"warning"_s), tr("Next Wrong Answer")), "nextWrong",
                         this, [this] { findWrong(skipped_ + 1); })),
      compare_(withName(
          new QCheckBox(tr("Compare two searches")), "compareSearches", {},
          tr("Play the search by segments beside the well-known search by steps, which can be wrong"))),
      comparison_(new SearchComparison(solver)) {
    nextWrong_->setShortcut(Qt::Key_F8);
    auto* test = onClick(new QPushButton(themedIcon(u"bolt"_s), tr("Test My Program…")), "testProgram", this,
                         &JudgePage::testWanted);
    test->setShortcut(Qt::CTRL | Qt::Key_T);
    auto* copy = onClick(new QPushButton(tr("Copy Pair")), "copyCase", this, &JudgePage::copyPair);
    copy->setToolTip(tr("Copy this board and this pair as an input for your program"));
    auto* check = withName(new QPushButton(themedIcon(u"check"_s), tr("Paste My Output")), "pasteOutput");
    check->setToolTip(tr("Copy what your program printed, then click here to go to its first wrong answer"));
    auto* back = new QPushButton(themedIcon(u"design"_s), tr("Back to Design"));
    QWidget* side = widgetOf(paddedColumnOf({title_,
                                             makeLabel(tr("Boards"), panelHeading),
                                             {boardList_, 1},
                                             makeLabel(tr("Pairs"), panelHeading),
                                             {pairList_, 2},
                                             compare_,
                                             verdict_,
                                             nextWrong_,
                                             test,
                                             check,
                                             rowOf({copy, edit_}),
                                             back}));
    side->setFixedWidth(fontMetrics().height() * 19);
    setLayout(rowOf({side, {comparison_, 1}}, 0));
    setFocusProxy(pairList_);

    for (const auto& [list, choose] :
         {std::pair(boardList_, &JudgePage::chooseBoard), {pairList_, &JudgePage::choosePair}}) {
        connect(list->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
                [this, chosen = choose](const QModelIndex& row) {
                    if (row.isValid()) {
                        (this->*chosen)(row.row());
                    }
                });
    }
    connect(edit_, &QPushButton::clicked, this, [this] { emit editWanted(*board_->toBoard()); });
    connect(check, &QPushButton::clicked, this, [this] { showOutput(QGuiApplication::clipboard()->text()); });
    connect(compare_, &QCheckBox::toggled, comparison_, &SearchComparison::setComparing);
    connect(back, &QPushButton::clicked, this, &JudgePage::leaving);
    addAction({}, Qt::Key_Escape, this, &JudgePage::leaving);
}

void JudgePage::present(std::vector<JudgeBoard> boards, const QString& title) {
    title_->setText(title);
    checkQuestion_.cancel();
    say({});
    nextWrong_->hide();
    compare_->setChecked(false);
    boards_ = std::make_shared<std::vector<JudgeBoard>>(std::move(boards));
    boardRows_->setCount(boards_->size());
    boardList_->setCurrentIndex(boardRows_->index(0));
}

void JudgePage::stop() {
    comparison_->stop();
    countsQuestion_.cancel();
    checkQuestion_.cancel();
}

QString JudgePage::describeBoard(int index) const {
    const JudgeBoard& board = (*boards_)[index];
    return tr("Board %1 · %2 × %3 · pairs: %4")
        .arg(index + 1)
        .arg(board.bounds().width())
        .arg(board.bounds().height())
        .arg(board.pairs.size());
}

QString JudgePage::describePair(int index) const {
    const auto [first, second] = board_->pairs[index];
    return tr("Pair %1 · %2,%3 to %4,%5 · %6")
        .arg(index + 1)
        .arg(first.x)
        .arg(first.y)
        .arg(second.x)
        .arg(second.y)
        .arg(index < std::ssize(answers_) ? segmentCountText(answers_[index]) : u"…"_s);
}

void JudgePage::chooseBoard(int index) {
    countsQuestion_.cancel();
    pairRows_->setCount(0);
    board_ = {boards_, &(*boards_)[index]};
    answers_.clear();
    comparison_->showBoard(board_);
    compare_->setEnabled(board_->bounds().area() <= SearchComparison::mostCells);
    compare_->setChecked(compare_->isChecked() && compare_->isEnabled());
    const bool fits = std::max(board_->bounds().width(), board_->bounds().height()) <= Board::maxSide;
    edit_->setEnabled(fits);
    edit_->setToolTip(fits ? QString() : tr("A design is at most %1 × %1.").arg(Board::maxSide));
    pairRows_->setCount(board_->pairs.size());
    pairList_->setCurrentIndex(pairRows_->index(0));
    answerMorePairs(std::make_shared<SegmentCounter>());
}

void JudgePage::choosePair(int index) {
    comparison_->showPair(board_->pairs[index]);
}

void JudgePage::copyPair() const {
    const int pair = pairList_->currentIndex().row();
    const JudgeBoard alone{board_->terrain,
                           pair >= 0 ? std::vector{board_->pairs[pair]} : std::vector<Pair>()};
    QGuiApplication::clipboard()->setText(QString::fromUtf8(writeJudgeInput({&alone, 1})));
}

// Each board has its own counter, which its questions use one after another.
void JudgePage::answerMorePairs(const std::shared_ptr<SegmentCounter>& counter) {
    if (answers_.size() == board_->pairs.size()) {
        return;
    }
    countsQuestion_ = solver_.ask(
        [counter, board = board_, first = answers_.size()](const std::stop_token& stop) {
            if (first == 0) {
                counter->setTerrain(board->terrain);
            }
            return countSomePairs(*counter, *board, first, stop);
        },
        [this, counter](const std::vector<std::optional<int>>& found) {
            answers_.insert(answers_.end(), found.begin(), found.end());
            pairList_->viewport()->update();
            answerMorePairs(counter);
        });
}

void JudgePage::showOutput(const QString& output, const QString& mishap) {
    checkQuestion_.cancel();
    nextWrong_->hide();
    output_ = output;
    if (!mishap.isEmpty() || QStringView(output).trimmed().isEmpty()) {
        say(mishap.isEmpty() ? tr("There is nothing to paste. Copy what your program printed first.")
                             : mishap);
    } else {
        say(tr("Checking…"));
        findWrong(0);
    }
}

JudgePage::Check JudgePage::checkOf(std::span<const JudgeBoard> boards, const QStringList& lines,
                                    std::size_t skipped, const std::stop_token& stop) {
    Check check{checkLinkOutput(boards, lines, skipped, stop), skipped};
    if (!check.wrong && skipped > 0) {
        return checkOf(boards, lines, 0, stop);
    }
    check.isOnlyOne = skipped == 0 && !(check.wrong && checkLinkOutput(boards, lines, 1, stop));
    if (check.wrong && check.wrong->pair &&
        boards[check.wrong->item].bounds().area() <= SearchComparison::mostCells) {
        const JudgeBoard& board = boards[check.wrong->item];
        const Pair pair = board.pairs[*check.wrong->pair];
        const std::optional<Route> link = searchBySteps(board.terrain, pair.first, pair.second).link;
        check.blamesSteps = link && check.wrong->given == linkAnswerLine(*check.wrong->pair,
                                                                         static_cast<int>(link->moveCount()));
    }
    return check;
}

void JudgePage::findWrong(std::size_t skipped) {
    checkQuestion_ = solver_.ask(
        [boards = boards_, output = output_, skipped](const std::stop_token& stop) {
            return checkOf(*boards, outputLines(output), skipped, stop);
        },
        [this](const Check& check) { showCheck(check); });
}

void JudgePage::showCheck(const Check& check) {
    const std::optional<WrongLine>& wrong = check.wrong;
    skipped_ = check.skipped;
    nextWrong_->setHidden(check.isOnlyOne);
    if (!wrong || (wrong->expected.isEmpty() && skipped_ == 0)) {
        say(wrong ? wrong->describe() : tr("Every answer is right."));
        return;
    }
    if (wrong->expected.isEmpty()) {
        say(tr("Your output goes on after the last answer."));
        return;
    }
    boardList_->setCurrentIndex(boardRows_->index(static_cast<int>(wrong->item)));
    pairList_->setCurrentIndex(pairRows_->index(static_cast<int>(wrong->pair.value_or(0))));
    compare_->setChecked(check.blamesSteps);
    const QString words = boards_->size() == 1
                              ? wrong->describe()
                              : (skipped_ == 0 ? tr("The first mistake is on board %1. %2")
                                               : tr("The next mistake is on board %1. %2"))
                                    .arg(QString::number(wrong->item + 1), wrong->describe());
    say(check.blamesSteps ? words + u' ' + tr("So does a search by steps.") : words);
}

void JudgePage::say(const QString& words) {
    verdict_->setText(words);
    verdict_->setHidden(words.isEmpty());
    announce(*verdict_, words);
}

} // namespace linkleap
