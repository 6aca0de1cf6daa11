#include "formats/text/rule_names.h"

#include "formats/text/knight_text.h"
#include "formats/text/text_reader.h"
#include "knight/notation.h"

#include <QStringList>

using namespace Qt::StringLiterals;

namespace linkleap {
namespace {

// In the order of its enum.
constexpr std::array borderWords{"open"_L1, "closed"_L1};
constexpr auto anyWord = "any"_L1;

} // namespace

QString segmentsName(int segments) {
    return segments == Rules::anySegments ? QString(anyWord) : QString::number(segments);
}

QString borderName(Border border) {
    return borderWords[static_cast<std::size_t>(border)];
}

QString gravityName(Gravity gravity) {
    const std::string_view name = gravityRow(gravity).name;
    return QLatin1StringView(name.data(), std::ssize(name));
}

QString linkName(const LinkPiece& link) {
    const auto name = nameOf(link.piece());
    return QString::fromStdString(name ? std::string(*name) : briefText(link.piece()));
}

QString gravityNames() {
    QStringList names;
    std::ranges::transform(allGravities, std::back_inserter(names), gravityName);
    return names.join(u", ");
}

std::optional<int> parseSegments(QStringView text) {
    if (text.compare(anyWord, Qt::CaseInsensitive) == 0) {
        return Rules::anySegments;
    }
    const std::int64_t number = parseInteger(text.toUtf8().toStdString()).value_or(0);
    if (number < 1) {
        return std::nullopt;
    }
    return static_cast<int>(std::min<std::int64_t>(number, Rules::anySegments));
}

std::optional<Border> parseBorder(QStringView text) {
    return lookUp<Border>(borderWords, text);
}

std::optional<Gravity> parseGravity(QStringView text) {
    const auto found = std::ranges::find_if(allGravities, [&](Gravity gravity) {
        return text.compare(gravityName(gravity), Qt::CaseInsensitive) == 0;
    });
    return found == allGravities.end() ? std::nullopt : std::optional(*found);
}

LinkPiece readLink(const QString& text) {
    const Piece piece = readPiece(text);
    if (const auto link = LinkPiece::of(piece)) {
        return *link;
    }
    const QString cause =
        piece.hops()
            ? FileText::tr("%1 cannot be the link: a hopping move needs a tile to jump, and the tiles go")
            : FileText::tr("%1 cannot be the link: it has no move");
    throw InputError(0, cause.arg(excerpt(text)));
}

} // namespace linkleap
