#pragma once

#include "play/game_starter.h"
#include "play/home/way_card.h"

class QGridLayout;

namespace linkleap {

/// The games that can be continued, and a card for each way to play. It shows how things stood when it was
/// made.
class HomePage : public QWidget {
    Q_OBJECT

public:
    /// `unfinished` has the latest first. The starter must outlive it.
    HomePage(GameStarter& starter, const Records& records, const std::vector<SavedGame>& unfinished,
             PackShelf& packs);

    QDate madeOn() const { return today_; }

signals:
    /// Esc was pressed.
    void leaving();

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    WayCard* makeContinue(const SavedGame& saved, const SharedPack& pack);
    WayCard* addWay(const QString& title, const QString& status, int scenery, const WayCard::Art& art,
                    const std::function<void()>& chosen);
    void addQuickGame();
    void addCampaign(const Records& records);
    void addDaily(const Records& records);
    void addArcadeAndRace(const Records& records);
    void addOwnBoards();

    GameStarter& starter_;
    QDate today_;
    QGridLayout* ways_;
};

} // namespace linkleap
