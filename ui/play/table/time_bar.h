#pragma once

#include "board/live_session.h"

#include <QWidget>

namespace linkleap {

/// Above the board in a time attack or the arcade: the time that is left.
class TimeBar : public QWidget {
public:
    /// The session must outlive it.
    explicit TimeBar(LiveSession& session);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const LiveSession& session_;
};

} // namespace linkleap
