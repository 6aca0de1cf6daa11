#include "shell/pieces/piece_chooser.h"

#include "knight/notation.h"
#include "shell/pieces/piece_diagram.h"
#include "shell/settings.h"

#include <QListView>
#include <QStyledItemDelegate>

namespace linkleap {

std::vector<std::string_view> everyPieceName() {
    std::vector<std::string_view> names{"knight", "king", "queen", "rook", "bishop"};
    for (const NamedPiece& named : namedPieces()) {
        if (std::ranges::count(names, named.name) == 0) {
            names.push_back(named.name);
        }
    }
    return names;
}

PieceChooser::PieceChooser(std::vector<std::string_view> names, Filter offers, QWidget* parent)
    : QComboBox(parent), names_(std::move(names)), offers_(std::move(offers)) {
    // The open list shows larger diagrams than the closed box. The default delegate would draw them at the
    // box's size.
    setItemDelegate(new QStyledItemDelegate(this));
    setIconSize({22, 22});
    view()->setIconSize({46, 46});
    view()->setVerticalScrollBarPolicy(Qt::ScrollBarAsNeeded);
    setMaxVisibleItems(10);
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(8);
    setAccessibleName(tr("Piece"));
    connect(SettingsNotifier::instance(), &SettingsNotifier::changed, this, &PieceChooser::fill);
    connect(this, &QComboBox::activated, this, [this](int row) {
        const OwnPiece listed = rows_.at(static_cast<std::size_t>(row));
        setPiece(listed.piece, otherCapturesOf(listed.notation) ? listed.notation : std::string());
        emit chosen(listed.piece);
    });
    setPiece(std::get<Piece>(parsePiece(names_.at(0))));
}

void PieceChooser::setPiece(const Piece& piece, const std::string& notation) {
    if (Piece sorted = normalised(piece); sorted != piece_ || notation != notation_) {
        notation_ = notation;
        piece_ = std::move(sorted);
        fill();
    }
}

void PieceChooser::setRookTitle(const QString& title) {
    rookTitle_ = title;
    fill();
}

void PieceChooser::fill() {
    const QSignalBlocker quiet(this);
    clear();
    rows_ = PieceNames::own();
    for (const std::string_view name : names_) {
        const bool isRetitled = name == "rook" && !rookTitle_.isEmpty();
        rows_.push_back(
            {isRetitled ? rookTitle_ : PieceNames::titleOf(name), std::get<Piece>(parsePiece(name))});
    }
    std::erase_if(rows_, [this](const OwnPiece& one) { return offers_ && !offers_(one.piece); });
    const auto row =
        std::ranges::find_if(rows_, [this](const OwnPiece& one) { return one.is(piece_, notation_); }) -
        rows_.begin();
    if (row == std::ssize(rows_)) {
        rows_.push_back({PieceNames::titleOf(piece_, notation_), piece_, notation_});
    }
    for (const OwnPiece& listed : rows_) {
        addItem(pieceIcon(listed.piece), listed.name);
    }
    setCurrentIndex(static_cast<int>(row));
}

} // namespace linkleap
