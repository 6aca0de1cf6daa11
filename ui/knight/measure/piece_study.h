#pragma once
#include "knight/profile.h"
#include "knight/scene/scene_document.h"
#include "shell/latest_answer.h"

namespace linkleap {

/// What the board is coloured by while a piece is studied.
enum class PieceMap : std::uint8_t { Mobility, Regions, Distance, Comparison };

/// One piece on one board, as measured off the GUI thread.
struct Measures {
    LatestAnswer<Profile> profile;
    LatestAnswer<Reach> reach;
    /// What was measured. The scene is null while nothing is.
    Piece piece{};
    SceneDocument::Snapshot scene{};
};

/// What is known of the scene's piece on its board, and of a rival that it is compared with.
class PieceStudy : public QObject {
    Q_OBJECT

public:
    PieceStudy(SceneDocument& document, Background& solver);

    /// Nothing is measured while nobody is looking.
    void setWatched(bool watched);
    const Scene& scene() const { return document_.scene(); }

    PieceMap map() const { return map_; }
    void setMap(PieceMap map);
    bool compares() const { return map_ == PieceMap::Comparison && canBeProfiled(scene().board); }

    const Piece& rivalPiece() const { return rivalPiece_; }
    void setRival(const Piece& piece);
    /// Makes the rival the scene's piece, which the pad edits, and that piece the rival.
    void swapPieces();
    /// Puts the scene on a board that can be studied.
    void useChessboard() { document_.useChessboard(); }

    const Measures& own() const { return own_; }
    const Measures& rival() const { return rival_; }
    /// What each piece is called. Kept, since finding a name reads the settings.
    const QString& ownTitle() const { return ownTitle_; }
    const QString& rivalTitle() const { return rivalTitle_; }
    /// Nothing unless it compares, and both pieces have been measured.
    const std::optional<Comparison>& comparison() const { return comparison_; }

signals:
    void changed();

private:
    void follow();
    void measure(Measures& measures, const Piece& piece, bool isWanted) const;
    void publish();

    SceneDocument& document_;
    Measures own_;
    Measures rival_;
    Piece rivalPiece_;
    QString ownTitle_;
    QString rivalTitle_;
    std::optional<Comparison> comparison_;
    PieceMap map_ = PieceMap::Mobility;
    bool watched_ = false;
};

} // namespace linkleap
