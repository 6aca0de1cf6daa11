#pragma once

#include "knight/playback.h"
#include "knight/tour/tour_guide.h"
#include "knight/tour_matrix.h"

namespace linkleap {

/// Shows a whole tour in place of the one in hand, and plays it out: the solver's, or one that was opened.
class TourPlayer : public QObject {
    Q_OBJECT

public:
    enum class Source : std::uint8_t {
        /// The tour in hand is on show.
        Off,
        /// The solver finishes the tour in hand, and follows each edit.
        Finish,
        /// The same, but it keeps only the start.
        Symmetric,
        /// A matrix, which is checked again when the piece changes.
        Matrix,
    };

    TourPlayer(SceneDocument& document, const TourGuide& guide, Background& solver);

    Source source() const { return source_; }
    bool isOn() const { return source_ != Source::Off; }
    /// Any but `Matrix`. The solver's finish plays as soon as it is found.
    void setSource(Source source);
    /// Gives the scene that is to replace the document's. The matrix is shown from then on.
    Scene adopt(const TourMatrix& matrix);
    /// Returns to the tour in hand. Of a matrix, that takes as much as the piece can make.
    void goOnByHand();
    void showAnother();
    /// Whether the last search for another tour gave the same one.
    bool foundNoOther() const { return foundNoOther_; }

    /// Null while it is off or searching.
    const TourOutlook* outlook() const;
    /// Null also if there is no tour.
    std::shared_ptr<const WholeTour> tour() const {
        return outlook() != nullptr ? outlook()->whole : nullptr;
    }
    /// Where the numbers of an opened matrix start.
    int firstNumber() const { return matrix_.firstNumber; }
    /// How many of the tour's squares are shown.
    std::int64_t shown() const { return std::clamp<std::int64_t>(playback_.position(), 1, tour()->length()); }
    /// It also tells of every other change.
    Playback& playback() { return playback_; }
    const Playback& playback() const { return playback_; }

private:
    void followScene(const Scene& before);
    void followReplacement();
    void checkMatrix(const Scene& scene);
    void ask(std::shared_ptr<const WholeTour> unlike);
    void refresh();

    SceneDocument& document_;
    const TourGuide& guide_;
    Background& solver_;
    Source source_ = Source::Off;
    /// It takes the place of the guide's.
    std::optional<TourOutlook> own_;
    Question question_;
    std::uint64_t variation_ = 0;
    bool foundNoOther_ = false;
    TourMatrix matrix_;
    /// From `adopt` until its scene is in the document.
    bool isAdopting_ = false;
    bool playsWhenFound_ = false;
    Playback playback_;
};

} // namespace linkleap
