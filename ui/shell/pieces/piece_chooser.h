#pragma once

#include "shell/pieces/piece_names.h"

#include <QComboBox>

#include <functional>
#include <string_view>

namespace linkleap {

/// For a chooser that lists all the well-known pieces. The chessmen come first.
std::vector<std::string_view> everyPieceName();

/// A drop-down list of pieces, each with its diagram: the user's own, and then some well-known ones.
class PieceChooser : public QComboBox {
    Q_OBJECT

public:
    using Filter = std::function<bool(const Piece&)>;

    /// `names` are of `namedPieces`, and must outlive it. It starts on the first. Only pieces that `offers`
    /// accepts are listed.
    explicit PieceChooser(std::vector<std::string_view> names, Filter offers = {}, QWidget* parent = nullptr);

    const Piece& piece() const { return piece_; }
    /// Empty unless the piece captures in another way than it moves.
    const std::string& notation() const { return notation_; }
    /// A piece that is not listed gets a row for as long as it is the chosen one.
    void setPiece(const Piece& piece, const std::string& notation = {});
    /// For a list in which the rook stands for something better known.
    void setRookTitle(const QString& title);

signals:
    /// By the user, and not by `setPiece`.
    void chosen(const linkleap::Piece& piece);

private:
    void fill();

    std::vector<std::string_view> names_;
    Filter offers_;
    QString rookTitle_;
    Piece piece_;
    std::string notation_;
    std::vector<OwnPiece> rows_;
};

} // namespace linkleap
