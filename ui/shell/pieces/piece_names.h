#pragma once

#include "solver/piece.h"

#include <QCoreApplication>

#include <string>
#include <string_view>

namespace linkleap {

struct OwnPiece {
    QString name;
    Piece piece;
    /// As it was kept, which may also say how it captures.
    std::string notation = {};

    /// Two pieces are one only if they both move and capture alike.
    bool is(const Piece& other, const std::string& otherNotation) const;
};

/// What pieces are called: the titles of the well-known ones, and the names that the user has given.
///
/// A piece's `notation` is needed only if it captures in another way than it moves.
///
/// The user's pieces are kept with the settings, so `SettingsNotifier` tells when they change.
class PieceNames {
    Q_DECLARE_TR_FUNCTIONS(PieceNames)

public:
    static constexpr int longestName = 40;

    /// For one of `namedPieces`.
    static QString titleOf(std::string_view name);
    /// The user's name for it, or its well-known title, or else nothing. It reads the settings.
    static QString knownTitleOf(const Piece& piece, const std::string& notation = {});
    /// The same, or else its notation, cut short.
    static QString titleOf(const Piece& piece, const std::string& notation = {});

    /// The user's name for it, if any.
    static QString ownNameOf(const Piece& piece, const std::string& notation);
    /// Sorted by name.
    static std::vector<OwnPiece> own();
    /// Keeps the piece under that name, in place of any name that the user gave it before. Gives the cause if
    /// the name is refused.
    [[nodiscard]] static QString keep(const Piece& piece, const QString& name,
                                      const std::string& notation = {});
    static void forget(const Piece& piece, const std::string& notation = {});
};

} // namespace linkleap
