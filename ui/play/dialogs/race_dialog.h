#pragma once

#include "linkup/records/records.h"
#include "linkup/session/game_setup.h"
#include "linkup/ways/race.h"

#include <QDialog>

class QComboBox;

namespace linkleap {

/// Chooses whom to race. Each signal comes once the dialog has closed.
class RaceDialog : public QDialog {
    Q_OBJECT

public:
    /// `last` is the board of the last race, and `quick` that of a quick game. `runs` have ghosts.
    RaceDialog(const GameSetup& last, const GameSetup& quick, const Records& records,
               std::vector<Record> runs, QWidget* parent);

signals:
    void rivalChosen(linkleap::Rival rival, const linkleap::GameSetup& setup);
    void runChosen(linkleap::Fingerprint deal);
    void fileWanted();

private:
    QLayout* makeRivals(const Records& records);
    QLayout* makeGhosts(std::vector<Record> runs);

    std::vector<GameSetup> setups_;
    QComboBox* boards_;
};

} // namespace linkleap
