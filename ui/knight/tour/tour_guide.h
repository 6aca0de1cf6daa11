#pragma once

#include "knight/scene/scene_document.h"
#include "knight/tour_outlook.h"
#include "shell/background.h"

namespace linkleap {

inline constexpr std::int64_t tourSearchWork = 15 * Effort::oneSecond;

/// Keeps up to date whether, and how, the document's tour can be finished.
class TourGuide : public QObject {
    Q_OBJECT

public:
    TourGuide(const SceneDocument& document, Background& solver);

    /// It searches only while it is wanted.
    void setWanted(bool wanted);

    /// Null on an endless board.
    const HandTour* hand() const;
    /// Null until the search has answered.
    const TourOutlook* outlook() const { return outlook_ ? &*outlook_ : nullptr; }
    /// A tour that begins as the one in hand does, if one is known.
    const WholeTour* whole() const { return outlook_ ? outlook_->whole.get() : nullptr; }
    /// The board's tours, from every start. Nothing until the count has ended.
    const std::optional<TourCount>& boardCount() const { return boardCount_; }

signals:
    void changed();

private:
    void follow(const Scene& before);
    void askForTour();
    void take(TourOutlook outlook);
    void askForBoardCount();

    const SceneDocument& document_;
    Background& solver_;
    bool wanted_ = false;
    /// Made on demand, since the canvas may paint an edit before this object has been told of it.
    mutable std::optional<HandTour> hand_;
    mutable SceneDocument::Snapshot handScene_;
    std::optional<TourOutlook> outlook_;
    std::optional<TourCount> boardCount_;
    Question question_;
    Question boardQuestion_;
};

} // namespace linkleap
