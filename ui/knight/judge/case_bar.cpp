#include "knight/judge/case_bar.h"

#include "knight/search_replay.h"
#include "knight/strip_controls.h"
#include "knight/wording.h"
#include "shell/style/announce.h"
#include "shell/style/shortcut.h"
#include "solver/moves.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QRegularExpression>
#include <QTableView>

using namespace Qt::StringLiterals;

namespace linkleap {

namespace {

/// What the well-known solution prints. Empty if its search is too large to make.
QString narrowCorridorLine(const Scene& scene, const std::stop_token& stop) {
    const SearchReplay replay = replaySearch(scene, Pruning::NarrowCorridor, stop);
    return replay.route                                      ? QString::number(replay.route->moveCount())
           : replay.outcome == SearchReplay::Outcome::RanOut ? QString(impossibleLine)
                                                             : QString();
}

} // namespace

CaseBar::CaseBar(SceneDocument& document, Background& background)
    : document_(document), background_(background), cases_(new CaseTable(background, this)),
      test_(makeCommand(this, tr("&Test My Program…"), u"bolt"_s, {Qt::CTRL | Qt::Key_T},
                        [this] { emit testWanted(); })),
      previous_(makeCommand(this, tr("Pre&vious Case"), u"step-back"_s, {Qt::CTRL | Qt::Key_PageUp},
                            [this] { goTo(row() - 1); })),
      next_(makeCommand(this, tr("Next &Case"), u"step-forward"_s, {Qt::CTRL | Qt::Key_PageDown},
                        [this] { goTo(row() + 1); })),
      nextWrong_(makeCommand(
          this, tr("Next &Wrong Answer"), u"warning"_s, {Qt::Key_F8},
          [this] {
              const WrongLine wrong = cases_->wrongAfter(row()).value();
              showWrong(wrong, tr("Case %1. %2")
                                   .arg(Wording::number(static_cast<std::int64_t>(wrong.item) + 1),
                                        wrong.describe()));
          })),
      copy_(makeCommand(this, tr("C&opy Case"), {}, {}, [this] { copyCase(); })), name_(makeLabel()),
      place_(makeLabel({}, {.name = "casePlace"})),
      verdict_(makeLabel({}, {.wraps = true, .name = "outputVerdict"})),
      table_(withName(new QTableView, "cases", tr("Cases"))) {
    name_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    copy_->setToolTip(tr("Copy this case as an input for your program"));
    makeTable();
    auto* check = onClick(new QPushButton(themedIcon(u"check"_s), tr("Paste My Output")), "pasteOutput", this,
                          [this] { showOutput(QGuiApplication::clipboard()->text()); });
    check->setToolTip(tr("Copy what your program printed, then click here to go to its first wrong answer"));
    auto* lister = new QAction(themedIcon(u"words"_s), tr("List all cases"), this);
    lister->setCheckable(true);
    lister->setChecked(true);
    QAction* closer = makeCommand(this, tr("Close the input"), u"close"_s, {}, [this] { setCases({}, {}); });
    QToolButton* nextWrongButton = buttonFor(nextWrong_, "nextWrong");
    nextWrongButton->setToolButtonStyle(Qt::ToolButtonTextOnly);
    remedies_ =
        widgetOf(rowOf({{verdict_, 1}, nextWrongButton, buttonFor(copy_, "copyCase"), buttonFor(test_)}));
    connect(nextWrong_, &QAction::enabledChanged, nextWrongButton, &QWidget::setVisible);
    QLayout* top = rowOf({{name_, 1},
                          check,
                          buttonFor(previous_),
                          place_,
                          buttonFor(next_),
                          buttonFor(lister),
                          buttonFor(closer)});
    setLayout(withMargins(columnOf({top, table_, remedies_}, 4), {14, 4, 12, 6}));
    connect(cases_, &CaseTable::checked, this, &CaseBar::showCheck);
    connect(lister, &QAction::toggled, table_, &QWidget::setVisible);
    connect(&document, &SceneDocument::changed, this, [this] { blaming_.cancel(); });
    connect(&document, &SceneDocument::settled, this, &CaseBar::refresh);
    setCases({}, {});
}

void CaseBar::makeTable() {
    table_->setModel(cases_);
    table_->setSelectionBehavior(QAbstractItemView::SelectRows);
    table_->setSelectionMode(QAbstractItemView::SingleSelection);
    table_->setTabKeyNavigation(false);
    table_->setShowGrid(false);
    table_->setWordWrap(false);
    table_->verticalHeader()->hide();
    table_->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 4);
    QHeaderView* header = table_->horizontalHeader();
    header->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    header->setHighlightSections(false);
    header->setDefaultSectionSize(fontMetrics().horizontalAdvance(u"-5000,-5000"_s) + 30);
    header->resizeSection(CaseTable::Number, header->defaultSectionSize() / 2);
    header->setSectionResizeMode(CaseTable::Moves, QHeaderView::Stretch);
    connect(table_->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &CaseBar::openCase);
    connect(table_, &QAbstractItemView::clicked, this, [this] { goTo(row()); });
}

void CaseBar::setCases(std::vector<KnightCase> cases, const QString& title) {
    constexpr int mostRowsInView = 5;
    cases_->setCases(std::move(cases));
    name_->setText(title);
    table_->setColumnHidden(CaseTable::Yours, true);
    table_->setFixedHeight(table_->horizontalHeader()->sizeHint().height() + 2 * table_->frameWidth() +
                           table_->verticalHeader()->defaultSectionSize() *
                               std::min(cases_->rowCount(), mostRowsInView));
    say({});
    setHidden(cases_->rowCount() == 0);
    goTo(0);
}

int CaseBar::row() const {
    return table_->currentIndex().row();
}

bool CaseBar::isEdited() const {
    return row() >= 0 && !cases_->cases()[row()].scene().asksTheSame(document_.scene());
}

void CaseBar::goTo(int row) {
    if (row == this->row() && isEdited()) {
        openCase();
    } else if (cases_->hasIndex(row, CaseTable::Number)) {
        table_->setCurrentIndex(cases_->index(row, CaseTable::Number));
    }
}

void CaseBar::openCase() {
    if (row() >= 0) {
        document_.replace(cases_->cases()[row()].scene(), {}, tr("Open Case"));
    }
}

// The table's answer and the verdict are for the case as it was given, so an edit takes the bar off them.
void CaseBar::refresh() {
    const bool edited = isEdited();
    previous_->setEnabled(row() > 0);
    next_->setEnabled(row() >= 0 && row() + 1 < cases_->rowCount());
    const std::optional<WrongLine> wrong = cases_->wrongAfter(row());
    nextWrong_->setEnabled(wrong && (edited || static_cast<int>(wrong->item) != row()));
    place_->setText((edited ? tr("Case %1 of %2, edited") : tr("Case %1 of %2"))
                        .arg(Wording::number(row() + 1), Wording::number(cases_->rowCount())));
    table_->selectionModel()->select(table_->currentIndex(), (edited ? QItemSelectionModel::Deselect
                                                                     : QItemSelectionModel::ClearAndSelect) |
                                                                 QItemSelectionModel::Rows);
    verdict_->setText(edited ? tr("You have changed this case, so its row is not about the board below. "
                                  "Click the row to go back.")
                             : verdictText_);
    remedies_->setHidden(verdict_->text().isEmpty());
}

bool CaseBar::expects(const QString& text) const {
    static const QRegularExpression answers(uR"(\A(?:\s*+(?:-?\d++|IMPOSSIBLE)[ \t\r]*+(?:\n|\z))++\s*\z)"_s,
                                            QRegularExpression::CaseInsensitiveOption);
    return cases_->rowCount() > 0 && answers.match(text).hasMatch();
}

void CaseBar::showOutput(const QString& output, const QString& mishap) {
    const QStringList lines = mishap.isEmpty() ? outputLines(output) : QStringList();
    table_->setColumnHidden(CaseTable::Yours, lines.isEmpty());
    say(!mishap.isEmpty() ? mishap
        : lines.isEmpty() ? tr("There is nothing to paste. Copy what your program printed first.")
                          : tr("Checking…"));
    cases_->checkOutput(lines);
    refresh();
}

void CaseBar::showCheck(const std::optional<WrongLine>& firstWrong) {
    if (!firstWrong) {
        say(tr("Every answer is right."));
    } else if (firstWrong->expected.isEmpty() || cases_->rowCount() == 1) {
        showWrong(*firstWrong, firstWrong->describe());
    } else {
        showWrong(*firstWrong, tr("%n wrong answer(s), first in case %1. %2", nullptr, cases_->wrongCount())
                                   .arg(Wording::number(static_cast<std::int64_t>(firstWrong->item) + 1),
                                        firstWrong->describe()));
    }
}

void CaseBar::showWrong(const WrongLine& wrong, const QString& words) {
    goTo(static_cast<int>(wrong.item));
    table_->scrollTo(table_->currentIndex(), QAbstractItemView::PositionAtCenter);
    say(words);
    blaming_ =
        background_.ask([scene = document_.snapshot()](
                            const std::stop_token& stop) { return narrowCorridorLine(*scene, stop); },
                        [this, words, wrong](const QString& line) {
                            if (!line.isEmpty() && !wrong.expected.isEmpty() && line == wrong.given) {
                                say(words + u' ' + tr("So does a search that keeps to a narrow corridor."));
                                emit narrowCorridorBlamed();
                            }
                        });
}

// Any scene that the judge could ask is copied as it stands, so an edited case can be tried too.
void CaseBar::copyCase() {
    const Scene& scene = document_.scene();
    if (scene.board || !scene.blocked.empty() || !hasOnlyPlainLeaps(scene.piece)) {
        document_.refuse(tr("a case of POJ 3985 has only plain leaps, on an empty and endless board"));
        return;
    }
    const KnightCase asked = row() >= 0 && !isEdited()
                                 ? cases_->cases()[row()]
                                 : KnightCase{scene.start, scene.target, stepsOf(scene.piece)};
    QGuiApplication::clipboard()->setText(QString::fromUtf8(writeKnightCases({&asked, 1})));
}

void CaseBar::say(const QString& words) {
    verdictText_ = words;
    refresh();
    announce(*verdict_, words);
}

} // namespace linkleap
