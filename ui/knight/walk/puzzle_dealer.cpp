#include "knight/walk/puzzle_dealer.h"

#include "formats/own/scene_file.h"
#include "knight/puzzle.h"
#include "knight/wording.h"
#include "shell/fresh_seeds.h"
#include "shell/style/widget_parts.h"

#include <QInputDialog>

#include <limits>

namespace linkleap {

PuzzleDealer::PuzzleDealer(SceneDocument& document, Background& solver)
    : document_(document), solver_(solver) {
    if (document.scene().puzzle) {
        ownAutosave_.restore(
            [this](const QByteArray& content) { own_ = std::make_shared<Scene>(readScene(content)); });
    }
    connect(&document, &SceneDocument::replaced, this, &PuzzleDealer::followOpening);
    connect(&document, &SceneDocument::settled, this, &PuzzleDealer::followEdit);
    followOpening();
    followEdit();
}

void PuzzleDealer::followOpening() {
    const Scene& scene = document_.scene();
    dealtPiece_.reset();
    if (scene.puzzle) {
        dealtPiece_ = scene.piece;
        level_ = scene.puzzle->level;
        usesOwnPiece_ = scene.puzzle->hasOwnPiece;
        ownAutosave_.store([own = own_] { return writeScene(*own); });
        emit kindChanged();
    }
}

void PuzzleDealer::followEdit() {
    if (!document_.scene().puzzle && document_.scene().piece != dealtPiece_) {
        own_ = document_.snapshot();
    }
}

void PuzzleDealer::ask(const std::function<std::optional<Scene>()>& dealer) {
    question_ = solver_.ask(
        [dealer](const std::stop_token& /*stop*/) { return dealer(); },
        [this](const std::optional<Scene>& puzzle) {
            if (puzzle) {
                emit dealt(*puzzle);
                return;
            }
            usesOwnPiece_ = false;
            emit kindChanged();
            document_.refuse(tr("your piece never gets two moves from its start, so it makes no puzzle"));
        });
}

void PuzzleDealer::deal(PuzzleLevel level, bool withOwnPiece) {
    constexpr int largestNumber = 99'999; // short enough to tell to a friend
    const PuzzleId id{level, static_cast<std::uint32_t>(freshSeeds().bounded(1, largestNumber + 1))};
    ask([id, withOwnPiece, own = own_] {
        return withOwnPiece ? dealPuzzleFor(*own, id) : dealWorthwhilePuzzle(id);
    });
}

void PuzzleDealer::askForNumber(QWidget* owner) {
    auto* dialog = new QInputDialog(owner);
    dialog->setWindowTitle(tr("Puzzle by Number"));
    dialog->setLabelText(tr("%1 puzzle number:").arg(Wording::levelName(level_)));
    dialog->setIntRange(0, std::numeric_limits<int>::max());
    dialog->setIntValue(1);
    connect(dialog, &QInputDialog::intValueSelected, this, [this, level = level_](int number) {
        ask([=] { return dealPuzzle({level, static_cast<std::uint32_t>(number)}); });
    });
    openOnce(dialog);
}

} // namespace linkleap
