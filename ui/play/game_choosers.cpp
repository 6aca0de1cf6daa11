// The dialogs that GameStarter opens.
#include "formats/own/game_file.h"
#include "formats/text/files.h"
#include "play/dialogs/daily_dialog.h"
#include "play/dialogs/new_game_dialog.h"
#include "play/dialogs/own_boards_dialog.h"
#include "play/dialogs/race_dialog.h"
#include "play/dialogs/records_dialog.h"
#include "play/game_starter.h"
#include "play/home/level_map.h"
#include "play/stored_setup.h"
#include "shell/style/widget_parts.h"

#include <QFileDialog>

namespace linkleap {

void GameStarter::chooseNewGame(std::optional<Pace> pace) {
    GameSetup initial = setup_;
    initial.pace = pace.value_or(initial.pace);
    auto* dialog = new NewGameDialog(initial, solver_, owner_);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        setup_ = dialog->setup();
        storeSetup(setup_);
        const DealRequest request = setup_.request(dialog->seed());
        if (dialog->deal()) {
            checking(beginning(setup_.pace))(request, *dialog->deal());
        } else {
            deal(request, beginning(setup_.pace));
        }
    });
    openOnce(dialog);
}

void GameStarter::chooseLevel(const SharedPack& pack) {
    auto* map = new LevelMap(pack, records_.read(), owner_);
    connect(map, &LevelMap::levelChosen, this, [this, pack](int index) { startLevel(*pack, index); });
    openOnce(map);
}

void GameStarter::chooseDay() {
    auto* calendar = new DailyDialog(records_.read(), owner_);
    connect(calendar, &DailyDialog::dayChosen, this, &GameStarter::startDaily);
    openOnce(calendar);
}

void GameStarter::chooseRace() {
    auto* dialog = new RaceDialog(raceSetup_, setup_, records_.read(), records_.resultsWithRuns(), owner_);
    connect(dialog, &RaceDialog::rivalChosen, this, [this](Rival rival, const GameSetup& setup) {
        raceSetup_ = setup;
        startRace(rival);
    });
    connect(dialog, &RaceDialog::runChosen, this, &GameStarter::raceBestRun);
    connect(dialog, &RaceDialog::fileWanted, this, &GameStarter::chooseGhostFile);
    openOnce(dialog);
}

void GameStarter::chooseGhostFile() {
    auto* dialog = new QFileDialog(owner_, tr("Race a Saved Game"), {}, tr("Saved games (*.linkgame)"));
    dialog->setFileMode(QFileDialog::ExistingFile);
    connect(dialog, &QFileDialog::fileSelected, this, [this](const QString& path) {
        raceGhostFrom([path] { return readGame(readFile(path)); }, QDir::toNativeSeparators(path));
    });
    openOnce(dialog);
}

void GameStarter::chooseOwnBoard() {
    auto* dialog = new OwnBoardsDialog(packs_, solver_, owner_);
    connect(dialog, &OwnBoardsDialog::boardChosen, this,
            [this](const Board& board) { startBoard(board, {}); });
    connect(dialog, &OwnBoardsDialog::packChosen, this, [this](const std::string& key) {
        packs_.fetch(key, [this](const SharedPack& pack) { chooseLevel(pack); });
    });
    openOnce(dialog);
}

void GameStarter::showRecords() {
    auto* dialog = new RecordsDialog(records_.read(), owner_);
    if (session_.hasGame()) {
        dialog->showKindOf(Category::of(session_.saved()));
    }
    connect(dialog, &RecordsDialog::runChosen, this, &GameStarter::raceBestRun);
    openOnce(dialog);
}

} // namespace linkleap
