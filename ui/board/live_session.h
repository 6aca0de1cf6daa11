#pragma once

#include "linkup/session/session.h"

#include <QTimer>

namespace linkleap {

class RecordBook;

/// A Session in a window: it runs on the window's clock, ticks by itself, and tells its news as signals.
class LiveSession : public QObject, public Session {
    Q_OBJECT

public:
    explicit LiveSession(QObject* parent = nullptr);

    /// From now on its games, help and results go into the book, which reminds it of deals that it has met.
    /// Call it before the first game.
    void recordIn(RecordBook& book);

signals:
    void leaving();
    void started();
    void tileSelected();
    void tileHeld(linkleap::Point cell, linkleap::Hold hold);
    void pairRefused(linkleap::Pair pair, const linkleap::PairRuling& ruling);
    void pairRemoved();
    void scored(linkleap::Pair pair, const linkleap::Reward& reward);
    void timeLow();
    void lost();
    void wayMoved(const std::optional<linkleap::Route>& link);
    void noted(const linkleap::RecordEntry& entry);
    void moved(const std::optional<linkleap::Route>& link);
    void won(const linkleap::Record& result);
    void pauseChanged();
    /// What `saved` gives has changed by more than the time, or is about to be replaced.
    void worthSaving();
    /// Follows all news.
    void updated();

private:
    void relay(const news::Any& happened);
    void scheduleTick();

    QTimer ticker_{this};
};

} // namespace linkleap
