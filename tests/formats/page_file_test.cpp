#include "formats/document.h"
#include "formats/page/page_file.h"
#include "formats/text/stored_json.h"
#include "linkup/rules/shared_board.h"
#include "linkup/solve/proof.h"
#include "support/printing.h"
#include "support/refusal.h"
#include "support/suite.h"

#include <QJsonDocument>

using namespace Qt::StringLiterals;
using namespace linkleap;

class PageFileTest : public QObject {
    Q_OBJECT

    static Board boardWith(const QByteArray& text) { return readBoard("linkleap board 3\n" + text).board; }

    static QJsonObject dataIn(const QByteArray& page) {
        const QByteArray rest = page.mid(page.indexOf("id=\"linkleap\">{") + 14);
        return QJsonDocument::fromJson(rest.left(rest.indexOf("</script>"))).object();
    }

private slots:
    void aBoardComesBack() {
        for (const char* text :
             {"name: </title></script><!--{{data}}\nmessage: 好\nshow: text\npair: <b> &amp;\n\n<b> &amp;\n",
              "link: knight\ngravity: down\n\n? ? ? #\n? ? ? .\n? ? ? ?\n", "\n1 2\n2 1\n"}) {
            const Board board = boardWith(text);
            const QByteArray page = writePage(board);
            const auto file = std::get<BoardFile>(readDocument(page));
            QCOMPARE(file.board, board);
            QCOMPARE(file.format, Format::Page);
            QCOMPARE(page.count("</script>"), 2);
            QCOMPARE(page.count("</title>"), 1);
            QCOMPARE(writePage(file.board), page);
        }
    }

    void theCampaignComesBackAndIsLight() {
        QFile file(u":/campaign.linkpack"_s);
        QVERIFY(file.open(QIODevice::ReadOnly));
        const Pack campaign = std::get<Pack>(readDocument(file.readAll()));
        const QByteArray page = writePage(campaign);
        QVERIFY(std::get<Pack>(readDocument(page)) == campaign);
        QCOMPARE_LT(page.size(), 400'000);
    }

    void holdsOnlyWhatShowsAndEachPhotoOnce() {
        const QByteArray photo = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKm"
                                 "MIQAAAABJRU5ErkJggg==";
        const Board board = boardWith("picture: private-name " + photo +
                                      "\npair: unused-word gone\n\nprivate-name private-name\n");
        for (const QByteArray& page : {writePage(board), writePage(Pack{.levels = {{board}}})}) {
            QVERIFY(!page.contains("private-name") && !page.contains("unused-word"));
            QCOMPARE(page.count(photo), 1);
            const QJsonObject data = dataIn(page);
            const QJsonValue place = data[u"photos"][0];
            QCOMPARE(
                data[u"source"].toString().mid(place[u"start"].toInt(), place[u"length"].toInt()).toLatin1(),
                photo);
        }
        QCOMPARE(readBoard(writePage(board)).board, asShared(board));
    }

    void aShapeHasSeveralProvedDeals() {
        const Board shape = boardWith("gravity: left\n\n" + QByteArray("? ? ? ? ? ?\n").repeated(4));
        const StoredObject level = StoredObject(dataIn(writePage(shape))).objects("levels").front();
        QCOMPARE(level.objects("deals").size(), 5U);
        for (const StoredObject& deal : level.objects("deals")) {
            Board board = shape;
            const std::vector<int> cells = deal.counts("cells");
            for (const Point cell : board.bounds()) {
                board.set(cell,
                          Cell::tile(board.lookFor(std::to_string(cells[board.bounds().indexOf(cell)]))));
            }
            const std::vector<int> proof = deal.counts("proof");
            std::vector<Pair> moves;
            for (std::size_t index = 0; index < proof.size(); index += 2) {
                moves.push_back(
                    {{proof[index] % 8, proof[index] / 8}, {proof[index + 1] % 8, proof[index + 1] / 8}});
            }
            QVERIFY(clearsBoard(board, moves));
        }
    }

    void whatCannotBePlayedIsRefused() {
        QCOMPARE(refusalOf([] { writePage(Board(2, 2)); }), u"the board has no tiles"_s);
        const Pack pack{.levels = {{boardWith("\n1 1\n")}, {boardWith("\n? ? ?\n")}}};
        QVERIFY(refusalOf([&] { writePage(pack); }).startsWith(u"board 2 of the pack: "));
    }

    void aDamagedPageIsRefused() {
        const QByteArray page = writePage(boardWith("\n1 1\n"));
        QVERIFY(
            refusalOf([&] { readDocument(page.left(page.indexOf("\"source\""))); }).contains(u"cut short"));
        QVERIFY(refusalOf([&] {
                    readDocument(QByteArray(page).replace("\"source\"", "\"sauce\""));
                }).contains(u"source"));
        QVERIFY(refusalOf([&] {
                    readDocument(QByteArray(page).replace("\"version\":1", "\"version\":2"));
                }).contains(u"newer"));
    }
};

LINKLEAP_SUITE(PageFileTest)
#include "page_file_test.moc"
