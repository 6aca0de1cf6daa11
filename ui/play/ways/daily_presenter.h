#pragma once

#include "play/ways/presenter.h"

namespace linkleap {

/// The board of each day.
class DailyPresenter : public Presenter {
    Q_OBJECT

public:
    using Presenter::Presenter;

    /// Opens the calendar.
    void choose();
    /// Resumes that day's game if it is unfinished.
    void start(QDate day);

    QList<QAction*> makeActions() override;
    WayCard* makeHomeCard(const Records& records) override;
    GameHeading headingOf(const SavedGame& saved) const override;

private:
    Card winCard() override;
};

} // namespace linkleap
