#pragma once
#include "knight/profile.h"
#include "knight/scene/scene_document.h"
#include "shell/latest_answer.h"
#include "shell/pieces/piece_names.h"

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

    /// It is kept with the settings, since after a swap it may be the only copy of the user's own.
    const OwnPiece& rivalPiece() const { return rivalPiece_; }
    void setRival(const Piece& piece, const std::string& notation = {});
    /// Makes the rival the scene's piece, which the pad edits, and that piece the rival.
    void swapPieces();
    /// Puts the scene on a board that can be studied.
    void useChessboard() { document_.useChessboard(); }

    const Measures& own() const { return own_; }
    const Measures& rival() const { return rival_; }
    /// What each piece is called. Kept, since finding a name reads the settings.
    const QString& ownTitle() const { return ownTitle_; }
    const QString& rivalTitle() const { return rivalPiece_.name; }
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
    OwnPiece rivalPiece_;
    QString ownTitle_;
    std::optional<Comparison> comparison_;
    PieceMap map_ = PieceMap::Mobility;
    bool watched_ = false;
};

} // namespace linkleap
