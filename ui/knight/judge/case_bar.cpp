#include "knight/judge/case_bar.h"

#include "knight/strip_controls.h"
#include "knight/wording.h"
#include "shell/style/announce.h"
#include "shell/style/shortcut.h"
#include "shell/style/user_text.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QTableView>

using namespace Qt::StringLiterals;

namespace linkleap {

CaseBar::CaseBar(Background& background, QAction* previous, QAction* next)
    : cases_(new CaseTable(background, this)), previous_(previous), next_(next), name_(makeLabel()),
      place_(makeLabel()), verdict_(makeLabel({}, {.wraps = true, .name = "outputVerdict"})),
      table_(withName(new QTableView, "cases", tr("Cases"))) {
    name_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    makeTable();
    auto* check = onClick(new QPushButton(themedIcon(u"check"_s), tr("Paste My Output")), "pasteOutput", this,
                          &CaseBar::checkPastedOutput);
    check->setToolTip(tr("Copy what your program printed, then click here to go to its first wrong answer"));
    auto* lister = new QAction(themedIcon(u"words"_s), tr("List all cases"), this);
    lister->setCheckable(true);
    lister->setChecked(true);
    QAction* closer = makeCommand(this, tr("Close the input"), u"close"_s, {}, [this] { setCases({}, {}); });
    QLayout* row = rowOf({{name_, 1},
                          check,
                          buttonFor(previous),
                          place_,
                          buttonFor(next),
                          buttonFor(lister),
                          buttonFor(closer)});
    setLayout(withMargins(columnOf({row, table_, verdict_}, 4), {14, 4, 12, 6}));
    connect(cases_, &CaseTable::checked, this, &CaseBar::showCheck);
    connect(lister, &QAction::toggled, table_, &QWidget::setVisible);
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
    connect(table_->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex& current) { choose(current.row()); });
}

void CaseBar::setCases(std::vector<KnightCase> cases, const QString& fileName) {
    constexpr int mostRowsInView = 5;
    cases_->setCases(std::move(cases));
    name_->setText(tr("POJ 3985 input: %1").arg(isolated(fileName)));
    table_->setColumnHidden(CaseTable::Yours, true);
    table_->setFixedHeight(table_->horizontalHeader()->sizeHint().height() + 2 * table_->frameWidth() +
                           table_->verticalHeader()->defaultSectionSize() *
                               std::min(cases_->rowCount(), mostRowsInView));
    say({});
    setHidden(cases_->rowCount() == 0);
    previous_->setEnabled(false);
    next_->setEnabled(false);
    goTo(0);
}

void CaseBar::stepBy(int cases) {
    goTo(table_->currentIndex().row() + cases);
}

void CaseBar::goTo(int row) {
    if (cases_->hasIndex(row, CaseTable::Number)) {
        table_->setCurrentIndex(cases_->index(row, CaseTable::Number));
    }
}

void CaseBar::choose(int row) {
    if (row >= 0) {
        previous_->setEnabled(row > 0);
        next_->setEnabled(row + 1 < cases_->rowCount());
        place_->setText(
            tr("Case %1 of %2").arg(Wording::number(row + 1), Wording::number(cases_->rowCount())));
        emit chosen(cases_->cases()[row].scene());
    }
}

void CaseBar::checkPastedOutput() {
    const QStringList lines = outputLines(QGuiApplication::clipboard()->text());
    say(lines.isEmpty() ? tr("There is nothing to paste. Copy what your program printed first.")
                        : tr("Checking…"));
    table_->setColumnHidden(CaseTable::Yours, lines.isEmpty());
    cases_->checkOutput(lines);
}

void CaseBar::showCheck(const std::optional<WrongLine>& firstWrong) {
    if (!firstWrong) {
        say(tr("Every answer is right."));
    } else if (firstWrong->expected.isEmpty()) {
        say(firstWrong->describe());
    } else {
        const int row = static_cast<int>(firstWrong->item);
        goTo(row);
        table_->scrollTo(table_->currentIndex(), QAbstractItemView::PositionAtCenter);
        say(tr("%n wrong answer(s), first in case %1. %2", nullptr, cases_->wrongCount())
                .arg(Wording::number(row + 1), firstWrong->describe()));
    }
}

void CaseBar::say(const QString& words) {
    verdict_->setText(words);
    verdict_->setHidden(words.isEmpty());
    announce(*verdict_, words);
}

} // namespace linkleap
