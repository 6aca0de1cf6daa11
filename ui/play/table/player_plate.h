#pragma once

#include <QWidget>

#include <optional>

namespace linkleap {

/// A player's name and score in their colour, as large as there is room for.
class PlayerPlate : public QWidget {
    Q_OBJECT

public:
    struct State {
        QString name;
        int score = 0;
        /// Under the name.
        QString note{};
        /// The share of a bar along its foot that is filled.
        std::optional<double> bar{};
        /// It is filled with the player's colour.
        bool isLit = false;

        friend bool operator==(const State&, const State&) = default;
    };

    /// `player` chooses the colour.
    explicit PlayerPlate(int player);

    const State& state() const { return state_; }
    void setState(State state);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QColor colour_;
    State state_;
};

} // namespace linkleap
