#include "knight/tour/tour_panel.h"

#include "formats/import/matrix_import.h"
#include "formats/text/tour_text.h"
#include "knight/strip_controls.h"
#include "knight/tour/puzzle_sheet_dialog.h"
#include "knight/tour/tour_strip.h"
#include "shell/style/announce.h"
#include "shell/style/shortcut.h"
#include "shell/style/widget_parts.h"
#include "solver/geometry.h"
#include "solver/tours/tour_puzzle.h"

#include <QCheckBox>
#include <QClipboard>
#include <QGuiApplication>
#include <QToolTip>

namespace linkleap {
namespace {

/// A button or a box that does what the command does, under a shorter name.
template <class Button>
Button* controlFor(QAction* command, const QString& text, const QString& tip) {
    auto* button = onClick(new Button(text), command->objectName(), command, &QAction::trigger);
    button->setToolTip(tipWithKey(tip, *command));
    QObject::connect(command, &QAction::changed, button, [button, command] {
        button->setEnabled(command->isEnabled());
        button->setChecked(command->isChecked());
    });
    return button;
}

} // namespace

TourPanel::TourPanel(const ActivityContext& context, const TourGuide& guide, TourPlayer& player)
    : document_(context.document), solver_(context.solver), guide_(guide), player_(player),
      closed_(new QCheckBox(tr("Closed"))), count_(makeLabel({}, {.wraps = true, .name = "tourCount"})) {
    makeCommands();
    onClick(closed_, "closedTour", this, [this](bool isClosed) {
        document_.edit(document_.scene().with(&Scene::tourIsClosed, isClosed), tr("Change Kind of Tour"));
    });
    closed_->setToolTip(tr("The tour must end one move from its start"));
    QBoxLayout* buttons = rowOf({}, 6);
    for (QPushButton* button :
         {controlFor<QPushButton>(copy_, tr("Copy"), tr("Copy the whole tour as a matrix of numbers")),
          controlFor<QPushButton>(paste_, tr("Paste"),
                                  tr("Check the matrix of numbers that is on the clipboard")),
          controlFor<QPushButton>(puzzle_, tr("Print Puzzle…"),
                                  tr("Print a few of a tour's numbers, for someone to fill in the rest"))}) {
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        buttons->addWidget(button, buttons->count() < 2 ? 2 : 3);
    }
    // Whatever it says, the controls under it stay where they are.
    count_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    count_->setFixedHeight(2 * fontMetrics().lineSpacing());
    count_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    count_->setToolTip(tr("Closed tours that differ only in start or direction count once. A large or wide "
                          "board takes too long to count."));
    setLayout(columnOf(
        {rowOf({closed_,
                controlFor<QCheckBox>(symmetric_, tr("Symmetric"),
                                      tr("Show a closed tour that a half turn of the board leaves as it is")),
                controlFor<QCheckBox>(linesOnly_, tr("Lines"),
                                      tr("Draw only the tour's lines, so that its shape shows"))},
               4),
         buttons, count_},
        6));
    connect(&player.playback(), &Playback::changed, this, &TourPanel::refresh);
    refresh();
}

void TourPanel::makeCommands() {
    const auto command = [this](const char* name, const QString& text, const QList<Shortcut>& keys,
                                const std::function<void()>& triggered) {
        QAction* action = commands_.emplace_back(makeCommand(this, text, {}, keys, triggered));
        action->setObjectName(name);
        return action;
    };
    using Source = TourPlayer::Source;
    another_ = command("anotherTour", tr("Another Tour"), {Qt::Key_E}, [this] {
        player_.tour() && player_.source() != Source::Matrix ? player_.showAnother()
                                                             : player_.setSource(Source::Finish);
    });
    symmetric_ = command("symmetricTour", tr("Symmetric Tour"), {Qt::Key_Y}, [this] {
        player_.setSource(symmetric_->isChecked() ? Source::Symmetric : Source::Off);
    });
    linesOnly_ = command("linesOnly", tr("Lines Only"), {Qt::Key_L}, [this] { emit linesOnlyChanged(); });
    symmetric_->setCheckable(true);
    linesOnly_->setCheckable(true);
    copy_ = command("copyMatrix", tr("Copy Tour as Matrix"), {Qt::CTRL | Qt::SHIFT | Qt::Key_C},
                    [this] { copyMatrix(); });
    paste_ = command("pasteMatrix", tr("Paste and Check a Matrix"), {}, [this] { pasteMatrix(); });
    puzzle_ = command("tourPuzzle", tr("Print Tour Puzzle…"), {}, [this] { makePuzzle(); });
}

void TourPanel::setActive(bool active) {
    isActive_ = active;
    refresh();
}

bool TourPanel::showsLinesOnly() const {
    return linesOnly_->isChecked();
}

std::shared_ptr<const WholeTour> TourPanel::tourOnShow() const {
    const HandTour* hand = guide_.hand();
    if (player_.isOn() || hand == nullptr || hand->squaresLeft() > 0) {
        return player_.tour();
    }
    return std::make_shared<WholeTour>(
        WholeTour::ofFound(hand->question().piece, hand->question().terrain, hand->trail().path()));
}

void TourPanel::refresh() {
    const bool hasBoard = isActive_ && document_.scene().board;
    const bool isSymmetric = player_.source() == TourPlayer::Source::Symmetric;
    const auto tour = hasBoard ? tourOnShow() : nullptr;
    closed_->setChecked(document_.scene().tourIsClosed || isSymmetric);
    closed_->setEnabled(!isSymmetric);
    symmetric_->setChecked(isSymmetric);
    symmetric_->setEnabled(hasBoard);
    linesOnly_->setEnabled(isActive_);
    paste_->setEnabled(isActive_);
    copy_->setEnabled(tour != nullptr);
    const bool hasTour = hasBoard && (tour ? !tour->isBroken() : guide_.whole() != nullptr);
    another_->setEnabled(hasTour && (player_.source() == TourPlayer::Source::Finish || isSymmetric || !tour));
    puzzle_->setEnabled(hasTour);
    count_->setText(hasBoard ? countText() : QString());
}

QString TourPanel::countText() const {
    const std::optional<TourCount>& count = guide_.boardCount();
    if (!count) {
        return tr("Counting the tours…");
    }
    return (document_.scene().tourIsClosed ? tr("Closed tours: %1") : tr("Tours from any start: %1"))
        .arg(count->kind == TourCount::Kind::Exact ? tourCountText(count->tours) : tr("not counted"));
}

void TourPanel::copyMatrix() {
    clipboard_ = solver_.ask(
        [tour = tourOnShow()](const std::stop_token& /*stop*/) {
            return QString::fromStdString(writeMatrix(*tour, MatrixSpacing::Tabs));
        },
        [this](const QString& text) {
            QGuiApplication::clipboard()->setText(text);
            const QString news = tr("The matrix is on the clipboard");
            QToolTip::showText(count_->mapToGlobal(QPoint()), news, this);
            announce(*this, news);
        });
}

void TourPanel::pasteMatrix() {
    using Outcome = std::variant<TourMatrix, InputError>;
    clipboard_ = solver_.ask(
        [text = QGuiApplication::clipboard()->text()](const std::stop_token& /*stop*/) -> Outcome {
            try {
                return readTourMatrix(identify(text.toUtf8()));
            } catch (const InputError& error) {
                return error;
            }
        },
        [this](const Outcome& outcome) {
            if (const auto* matrix = std::get_if<TourMatrix>(&outcome)) {
                emit matrixPasted(*matrix);
            } else {
                document_.refuse(std::get<InputError>(outcome).describe(tr("clipboard")));
            }
        });
}

void TourPanel::makePuzzle() {
    if (guide_.hand()->squareCount() > std::int64_t{mostPuzzleSquares} ||
        kingLength(*document_.scene().board) > widestPuzzle) {
        document_.refuse(filled(tr("a tour puzzle has at most %1 squares, and %2 to a side"),
                                mostPuzzleSquares, widestPuzzle));
        return;
    }
    openOnce(new PuzzleSheetDialog(document_.scene(), tourOnShow(), solver_, window()));
}

} // namespace linkleap
