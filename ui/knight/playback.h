#pragma once

#include <QTimer>

#include <chrono>
#include <cstdint>

namespace linkleap {

/// A position that runs to the end of its range as time passes, and stops there. A long range takes about as
/// long to play as a short one.
class Playback : public QObject {
    Q_OBJECT

public:
    struct Pace {
        std::chrono::milliseconds whole;
        std::chrono::milliseconds slowestStep;
    };
    struct Range {
        std::int64_t first = 0;
        std::int64_t last = 0;
        /// Where playing starts again from the end.
        std::int64_t replayFrom = first;
    };

    explicit Playback(Pace pace);

    const Range& range() const { return range_; }
    /// The position stays where it is, or at the end if it was there.
    void setRange(Range range);

    std::int64_t position() const { return position_; }
    bool isAtEnd() const { return position_ == range_.last; }
    /// Each stops the playing.
    void seek(std::int64_t position);
    void stepBy(std::int64_t steps) { seek(position_ + steps); }

    bool isPlaying() const { return timer_.isActive(); }
    void setPlaying(bool playing);

signals:
    void changed();

private:
    void moveTo(std::int64_t position);

    Pace pace_;
    Range range_;
    std::int64_t position_ = 0;
    QTimer timer_{this};
};

} // namespace linkleap
