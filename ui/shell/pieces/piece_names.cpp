#include "shell/pieces/piece_names.h"

#include "knight/notation.h"
#include "store/settings.h"

namespace linkleap {
namespace {

/// A list of "MOVES=NAME". No notation has an equals sign, so a name may.
constexpr QLatin1StringView ownPiecesKey("ownPieces");

std::optional<OwnPiece> readOwnPiece(const QString& entry) {
    const std::string notation = entry.section(u'=', 0, 0).toStdString();
    const ParsedPiece parsed = parsePiece(notation);
    const auto* piece = std::get_if<Piece>(&parsed);
    const QString name = entry.section(u'=', 1);
    return piece != nullptr && !name.isEmpty() ? std::optional(OwnPiece{name, *piece, notation})
                                               : std::nullopt;
}

/// An entry that cannot be read stays, as a later release may have written it.
void storeOwnPiece(const Piece& piece, const QString& name, const std::string& notation) {
    QStringList entries = storedSetting(ownPiecesKey).toStringList();
    entries.removeIf([&](const QString& entry) {
        const auto own = readOwnPiece(entry);
        return own && own->is(piece, notation);
    });
    if (!name.isEmpty()) {
        entries += QString::fromStdString(notation.empty() ? briefText(piece) : notation) + u'=' + name;
    }
    changeSetting(ownPiecesKey, entries);
}

} // namespace

bool OwnPiece::is(const Piece& other, const std::string& otherNotation) const {
    return piece == other && otherCapturesOf(notation) == otherCapturesOf(otherNotation);
}

QString PieceNames::titleOf(std::string_view name) {
    static constexpr std::pair<std::string_view, const char*> titles[] = {
        {"knight", QT_TR_NOOP("Knight")},
        {"wazir", QT_TR_NOOP("Wazir")},
        {"ferz", QT_TR_NOOP("Ferz")},
        {"dabbaba", QT_TR_NOOP("Dabbaba")},
        {"alfil", QT_TR_NOOP("Alfil")},
        {"threeleaper", QT_TR_NOOP("Threeleaper")},
        {"camel", QT_TR_NOOP("Camel")},
        {"zebra", QT_TR_NOOP("Zebra")},
        {"tripper", QT_TR_NOOP("Tripper")},
        {"giraffe", QT_TR_NOOP("Giraffe")},
        {"antelope", QT_TR_NOOP("Antelope")},
        {"flamingo", QT_TR_NOOP("Flamingo")},
        {"king", QT_TR_NOOP("King")},
        {"gnu", QT_TR_NOOP("Gnu")},
        {"squirrel", QT_TR_NOOP("Squirrel")},
        {"shogi-knight", QT_TR_NOOP("Shogi knight")},
        {"silver", QT_TR_NOOP("Silver general")},
        {"gold", QT_TR_NOOP("Gold general")},
        {"rook", QT_TR_NOOP("Rook")},
        {"bishop", QT_TR_NOOP("Bishop")},
        {"queen", QT_TR_NOOP("Queen")},
        {"nightrider", QT_TR_NOOP("Nightrider")},
        {"archbishop", QT_TR_NOOP("Archbishop")},
        {"chancellor", QT_TR_NOOP("Chancellor")},
        {"amazon", QT_TR_NOOP("Amazon")},
        {"xiangqi-horse", QT_TR_NOOP("Xiangqi horse")},
        {"xiangqi-elephant", QT_TR_NOOP("Xiangqi elephant")},
        {"janggi-elephant", QT_TR_NOOP("Janggi elephant")},
        {"janggi-cannon", QT_TR_NOOP("Janggi cannon")},
        {"grasshopper", QT_TR_NOOP("Grasshopper")},
        {"gryphon", QT_TR_NOOP("Gryphon")},
        {"manticore", QT_TR_NOOP("Manticore")},
        {"moa", QT_TR_NOOP("Moa")}};
    for (const auto& [named, title] : titles) {
        if (named == name) {
            return tr(title);
        }
    }
    return QString::fromUtf8(name.data(), std::ssize(name));
}

QString PieceNames::ownNameOf(const Piece& piece, const std::string& notation) {
    for (const OwnPiece& kept : own()) {
        if (kept.is(piece, notation)) {
            return kept.name;
        }
    }
    return {};
}

QString PieceNames::knownTitleOf(const Piece& piece, const std::string& notation) {
    const Piece sorted = normalised(piece);
    if (QString name = ownNameOf(sorted, notation); !name.isEmpty()) {
        return name;
    }
    const auto name = otherCapturesOf(notation) ? std::nullopt : nameOf(sorted);
    return name ? titleOf(*name) : QString();
}

QString PieceNames::titleOf(const Piece& piece, const std::string& notation) {
    constexpr qsizetype longestNotation = 24;
    if (QString title = knownTitleOf(piece, notation); !title.isEmpty()) {
        return title;
    }
    if (piece.moves.empty()) {
        return tr("No moves");
    }
    const QString text = QString::fromStdString(notation.empty() ? briefText(normalised(piece)) : notation);
    const QString start = text.left(longestNotation);
    return start == text ? text : (start.contains(u' ') ? start.section(u' ', 0, -2) : start) + u'…';
}

std::vector<OwnPiece> PieceNames::own() {
    std::vector<OwnPiece> pieces;
    for (const QString& entry : storedSetting(ownPiecesKey).toStringList()) {
        if (auto own = readOwnPiece(entry)) {
            pieces.push_back(*std::move(own));
        }
    }
    std::ranges::sort(pieces, [](const OwnPiece& a, const OwnPiece& b) {
        return a.name.compare(b.name, Qt::CaseInsensitive) < 0;
    });
    return pieces;
}

QString PieceNames::keep(const Piece& piece, const QString& name, const std::string& notation) {
    const QString tidy = name.simplified();
    const auto isSameName = [&](const QString& other) {
        return tidy.compare(other, Qt::CaseInsensitive) == 0;
    };
    if (tidy.isEmpty() || tidy.size() > longestName) {
        return tr("a name has from 1 to %1 characters").arg(longestName);
    }
    if (std::ranges::any_of(
            own(), [&](const OwnPiece& own) { return isSameName(own.name) && !own.is(piece, notation); }) ||
        std::ranges::any_of(namedPieces(),
                            [&](const NamedPiece& named) { return isSameName(titleOf(named.name)); })) {
        return tr("another piece is called “%1”").arg(tidy);
    }
    storeOwnPiece(piece, tidy, notation);
    return {};
}

void PieceNames::forget(const Piece& piece, const std::string& notation) {
    storeOwnPiece(piece, {}, notation);
}

} // namespace linkleap
