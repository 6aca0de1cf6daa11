#pragma once

#include "linkup/ways/contest.h"
#include "play/ways/presenter.h"
#include "store/stored_contest.h"

namespace linkleap {

/// People at one computer, who take turns or play side by side.
class ContestPresenter : public Presenter {
    Q_OBJECT

public:
    using Presenter::Presenter;

    /// Opens the dialog.
    void choose();

    QList<QAction*> makeActions() override;
    WayCard* makeHomeCard(const Records& records) override;
    GameHeading headingOf(const SavedGame& saved) const override;
    Card startCard() override;
    Card pauseCard() override;

private:
    Card winCard() override;
    QString verdict() const;
    Button onwardButton();
    const ContestWay& way() const { return *session_.way().as<ContestWay>(); }
    /// The pack is null if the contest is on none, or if that is not at hand.
    std::pair<SharedPack, int> levelOf(const Contest& contest) const;
    /// `like` has the choices that the game is played with.
    void deal(const AnyWay& like, const Contest& contest, const DealRequest& request, bool fromFile = false);
    void dealLevel(const AnyWay& like, Contest contest, const OpenPack& pack, int level,
                   bool fromFile = false);
};

} // namespace linkleap
