#include "formats/page/page_file.h"

#include "formats/own/board_file.h"
#include "formats/own/pack_file.h"
#include "formats/page/page_art.h"
#include "formats/page/page_data.h"
#include "formats/page/page_words.h"
#include "formats/text/stored_json.h"
#include "linkup/rules/shared_board.h"

#include <QCryptographicHash>
#include <QDir>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QUrl>

using namespace Qt::StringLiterals;

namespace linkleap {
namespace {

constexpr QLatin1StringView pageFormat("linkleap page");
// As resources/page/page.html has them.
constexpr QByteArrayView pageMark("<!-- linkleap page -->");
constexpr QByteArrayView pageDataTag(R"(<script type="application/json" id="linkleap">)");

/// The script's modules as one. They import only from one another, so those lines can simply go.
QString joinedScript() {
    QStringList files = QDir(u":/page"_s).entryList({u"*.mjs"_s}, QDir::Files, QDir::Name);
    files.move(files.indexOf(u"main.mjs"), files.size() - 1);
    QString script;
    for (const QString& file : std::as_const(files)) {
        script += resourceText(u"page/"_s + file);
    }
    return script.remove(
        QRegularExpression(u"^(import .*\n|export )"_s, QRegularExpression::MultilineOption));
}

/// Fills each {{name}} of page.html in one pass, so nothing that is put in is read again.
QByteArray filledTemplate(QJsonObject data) {
    const QJsonObject words = PageWords::all();
    data.insert(u"words"_s, words);
    data.insert(u"format"_s, pageFormat);
    data.insert(u"version"_s, 1);
    const QString script = joinedScript();
    const QByteArray scriptHash = QCryptographicHash::hash(script.toUtf8(), QCryptographicHash::Sha256);
    const QByteArray favicon = QUrl::toPercentEncoding(resourceText(u"icons/linkleap.svg"_s));
    // With no `<`, no text can end the script element that holds it.
    const QByteArray json = QJsonDocument(data).toJson(QJsonDocument::Compact).replace('<', "\\u003c");
    const QHash<QString, QString> parts{{u"title"_s, data.value(u"title").toString().toHtmlEscaped()},
                                        {u"favicon"_s, u"data:image/svg+xml,"_s + QLatin1StringView(favicon)},
                                        {u"style"_s, resourceText(u"page/page.css"_s)},
                                        {u"data"_s, QString::fromUtf8(json)},
                                        {u"script"_s, script},
                                        {u"scriptHash"_s, QString::fromLatin1(scriptHash.toBase64())}};
    const auto valueOf = [&](const QString& name) {
        if (name.startsWith(u"icon:")) {
            return resourceText(u"icons/%1.svg"_s.arg(name.section(u':', 1)))
                .replace(u"#000"_s, u"currentColor"_s)
                .replace(u"<svg "_s, u"<svg aria-hidden=\"true\" "_s);
        }
        return parts.value(name, words.value(name).toString().toHtmlEscaped());
    };
    QString page;
    bool isName = false;
    for (const QString& piece : resourceText(u"page/page.html"_s).split(QRegularExpression(u"{{|}}"_s))) {
        page += std::exchange(isName, !isName) ? valueOf(piece) : piece;
    }
    return page.toUtf8();
}

} // namespace

QByteArray writePage(const Board& board) {
    const Pack alone{.title = board.name, .levels = {{asShared(board)}}};
    return filledTemplate(pageDataOf(alone, writeBoard(alone.levels.front().board), false));
}

QByteArray writePage(const Pack& pack) {
    checkLevelCount(std::ssize(pack.levels));
    const Pack shared = asShared(pack);
    return filledTemplate(pageDataOf(shared, writePack(shared), true));
}

bool isPageFile(const QByteArray& utf8) {
    // A browser that saves the page again may put a comment of its own first.
    const QByteArray start = utf8.left(2048).trimmed();
    return start.startsWith('<') && start.contains(pageMark);
}

std::variant<Board, Pack> readPage(const DecodedText& text) {
    const qsizetype tag = text.utf8.indexOf(pageDataTag);
    const qsizetype end = tag < 0 ? -1 : text.utf8.indexOf("</script>", tag);
    if (end < 0) {
        throw InputError(0, FileText::tr("the web page is cut short or was changed: ask for the file again"));
    }
    const qsizetype start = tag + pageDataTag.size();
    const StoredObject data = StoredObject::parse({text.utf8.mid(start, end - start)}, pageFormat);
    const QByteArray source = data.text("source").toUtf8();
    if (isPackFile(source)) {
        return readPack(source);
    }
    if (!source.startsWith("linkleap board")) {
        throw StoredObject::damaged("source");
    }
    try {
        return readEmbeddedBoard(source);
    } catch (const InputError& error) {
        throw InputError(0, error.cause()); // its line is not one of the page's
    }
}

} // namespace linkleap
