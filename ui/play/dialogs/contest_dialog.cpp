#include "play/dialogs/contest_dialog.h"

#include "play/play_wording.h"
#include "shell/style/label.h"
#include "shell/style/layouts.h"
#include "shell/style/theme.h"
#include "shell/style/user_text.h"
#include "store/pack_shelf.h"

#include <QButtonGroup>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>

using namespace Qt::StringLiterals;

namespace linkleap {

ContestDialog::ContestDialog(const GameSetup& quick, QWidget* parent)
    : QDialog(parent), kinds_(new QButtonGroup(this)), rule_(makeLabel({}, {.quiet = true, .wraps = true})),
      form_(new QFormLayout), boards_(withName(new QComboBox, "contestBoard")),
      clock_(withName(new QComboBox, "turnClock")), headStart_(withName(new QComboBox, "headStart")) {
    setWindowTitle(tr("Two Players"));
    const ContestChoices last = ContestChoices::stored();
    QLayout* kinds = makeKinds(last.isSideBySide);
    for (int player = 0; player < Contest::mostPlayers; ++player) {
        QLineEdit* name = names_.emplace_back(
            withName(new QLineEdit(last.names.value(player)), u"name%1"_s.arg(player + 1)));
        name->setMaxLength(Contest::longestName);
        name->setPlaceholderText(player < 2 ? tr("A name, or a team's") : tr("Nobody"));
        form_->addRow(makeLabel({}, {.buddy = name}), name);
        connect(name, &QLineEdit::textChanged, this, &ContestDialog::showChoices);
    }
    listBoards(quick, last.board);
    for (const int seconds : ContestChoices::turnSeconds) {
        clock_->addItem(seconds == 0 ? tr("None") : tr("%n second(s)", nullptr, seconds));
    }
    clock_->setCurrentIndex(last.turnClock);
    headStart_->addItems(QStringList(ContestChoices::headStarts.size()));
    headStart_->setCurrentIndex(last.headStart);
    headStart_->setToolTip(tr("For a child or a beginner: some of their pairs are gone before the start."));
    form_->setVerticalSpacing(8);
    form_->addRow(tr("Board"), boards_);
    form_->addRow(tr("Turn clock"), clock_);
    form_->addRow(tr("Head start"), headStart_);
    rule_->setMinimumHeight(2 * fontMetrics().lineSpacing() + 4);
    rule_->setAlignment(Qt::AlignCenter);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* play = buttons->addButton(tr("Play"), QDialogButtonBox::AcceptRole);
    setLayout(withMargins(columnOf({kinds, rule_, form_, spareRoom, buttons}, 10), {16, 16, 16, 12}));
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(kinds_, &QButtonGroup::idToggled, this, &ContestDialog::showChoices);
    connect(clock_, &QComboBox::currentIndexChanged, this, &ContestDialog::showChoices);
    play->setDefault(true);
    names_.first()->setFocus();
    resize(520, sizeHint().height()); // with every row, so that the buttons stay put
    showChoices();
}

QLayout* ContestDialog::makeKinds(bool isSideBySide) {
    QBoxLayout* row = rowOf({});
    for (const bool sideBySide : {false, true}) {
        auto* button =
            new QPushButton(contestTitle(sideBySide) + u'\n' +
                            (sideBySide ? tr("A board each, at once") : tr("Two to four on one board")));
        button->setObjectName(sideBySide ? "sideBySide" : "takeTurns");
        button->setCheckable(true);
        button->setChecked(sideBySide == isSideBySide);
        button->setAutoDefault(false);
        kinds_->addButton(button, sideBySide ? 1 : 0);
        row->addWidget(button, 1);
    }
    return row;
}

void ContestDialog::listBoards(const GameSetup& quick, const QString& chosen) {
    const auto add = [this](Ground ground, const QString& title, const QString& key, const QIcon& icon = {}) {
        grounds_.push_back(std::move(ground));
        boards_->addItem(icon, title, key);
    };
    for (const QSize size : {QSize(6, 4), QSize(8, 6), QSize(10, 8), QSize(14, 8)}) {
        const QString title = boardSizeText(size.width(), size.height());
        add(GameSetup{.shape = Board(size.width(), size.height(), Cell::undealt())}, title, title);
    }
    Board memory(6, 4, Cell::undealt());
    memory.hidesAll = true;
    memory.rules.segments = Rules::anySegments;
    add(GameSetup{.shape = memory}, tr("Memory: %1, all face down").arg(boardSizeText(6, 4)), u"memory"_s);
    add(quick, tr("As my quick game: %1").arg(boardSummary(quick.shape, quick.sprinkles)), u"quick"_s);
    for (const PackShelf::Entry& pack : PackShelf::entries()) {
        add(pack.name, pack.title, u"pack/"_s + pack.name, themedIcon(u"map"_s));
    }
    boards_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    const int row = boards_->findData(chosen);
    boards_->setCurrentIndex(row < 0 ? 1 : row);
}

QString ContestDialog::turnsRule(bool hasClock) {
    return hasClock ? tr("Each pair is a point. Play on until you miss, or your time is up.")
                    : tr("Each pair is a point. Play on until you miss, or have taken three.");
}

void ContestDialog::showChoices() {
    const bool isSideBySide = choices().isSideBySide;
    rule_->setText(isSideBySide ? tr("You both get the same deal. The first to clear it wins.")
                                : turnsRule(clock_->currentIndex() > 0));
    for (int player = 0; player < names_.size(); ++player) {
        const QString seat = player == DuelWay::left ? tr("Left, keyboard") : tr("Right, mouse");
        static_cast<QLabel*>(form_->labelForField(names_[player]))
            ->setText(isSideBySide ? seat : tr("Player %1").arg(player + 1));
        form_->setRowVisible(names_[player], player < 2 || !isSideBySide);
    }
    form_->setRowVisible(clock_, !isSideBySide);
    form_->setRowVisible(headStart_, isSideBySide);
    for (int row = 0; const auto& [left, right] : ContestChoices::headStarts) {
        const QString name = isolated(nameOf(players()[left > 0 ? DuelWay::left : DuelWay::right]));
        headStart_->setItemText(
            row++, left + right == 0 ? tr("None")
                                     : tr("%1 has %2% fewer pairs").arg(name, QString::number(left + right)));
    }
}

ContestChoices ContestDialog::choices() const {
    QStringList names;
    for (const QLineEdit* name : names_) {
        names += name->text().simplified();
    }
    return {kinds_->checkedId() == 1, names, boards_->currentData().toString(), clock_->currentIndex(),
            headStart_->currentIndex()};
}

std::vector<Player> ContestDialog::players() const {
    const ContestChoices chosen = choices();
    std::vector<Player> playing;
    for (int player = 0; player < (chosen.isSideBySide ? 2 : Contest::mostPlayers); ++player) {
        if (const QString& name = chosen.names[player]; !name.isEmpty() || player < 2) {
            playing.push_back({(name.isEmpty() ? tr("Player %1").arg(player + 1) : name).toStdString()});
        }
    }
    return playing;
}

const ContestDialog::Ground& ContestDialog::ground() const {
    return grounds_[boards_->currentIndex()];
}

} // namespace linkleap
