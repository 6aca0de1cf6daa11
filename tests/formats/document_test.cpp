#include "formats/document.h"
#include "formats/own/game_file.h"
#include "formats/own/scene_file.h"
#include "formats/own/share_code.h"
#include "formats/text/files.h"
#include "support/board_text.h"
#include "support/refusal.h"
#include "support/suite.h"

#include <QStringEncoder>
#include <QTemporaryDir>
#include <QTest>
#include <QtEndian>

#include <sstream>

using namespace linkleap;
using namespace Qt::StringLiterals;

namespace {

QByteArray releasedFile(const char* ending) {
    return readFile(QStringLiteral(LINKLEAP_FIXTURES "/version-1") + QLatin1StringView(ending));
}

/// With no checksum, since the share code has its own.
QByteArray pngChunk(const QByteArray& type, const QByteArray& data) {
    QByteArray length(4, '\0');
    qToBigEndian(static_cast<quint32>(data.size()), length.data());
    return length + type + data + QByteArray(4, '\0');
}

/// Counts what is taken from a source that never ends.
class EndlessText : public std::streambuf {
public:
    qsizetype given = 0;

protected:
    int_type underflow() override {
        given += chunk_.size();
        setg(chunk_.data(), chunk_.data(), chunk_.data() + chunk_.size());
        return 'A';
    }

private:
    QByteArray chunk_{4096, 'A'};
};

} // namespace

class DocumentTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

    QByteArray throughDisk(const QByteArray& content) {
        const QString path = folder_.filePath(u"file"_s);
        return writeFile(path, content) ? QByteArray() : readFile(path);
    }

private slots:
    void identifiesEachFormatInAnyUnicode() {
        const std::vector<std::pair<QByteArray, Format>> files{
            {releasedFile(".linkup"), Format::Board},
            {releasedFile(".design"), Format::Board},
            {releasedFile(".linkgame"), Format::Game},
            {releasedFile("-records.json"), Format::Records},
            {releasedFile(".linkscene"), Format::Scene},
            {"<html><p>" + releasedFile(".code") + "</p></html>", Format::ShareCode},
            {"kmahjongg-layout-v1.1\n", Format::Layout},
            {"2 1\nXX\n1 1 2 1\n", Format::LinkJudge},
            {"1\n0 0 3 6\n1\n1 2\n", Format::KnightJudge},
            {"[[1, 2], [2, 1]]", Format::Brackets},
            {"1 2\n2 1\n", Format::Grid}};
        for (const auto& [bytes, format] : files) {
            QCOMPARE(identify(bytes).format, format);
            for (const auto form : {QStringEncoder::Utf8, QStringEncoder::Utf16BE, QStringEncoder::Utf32LE}) {
                QStringEncoder encode(form, QStringEncoder::Flag::WriteBom);
                QCOMPARE(identify(encode(QString::fromUtf8(bytes))).format, format);
            }
        }
        QCOMPARE(identify(releasedFile(".png")).format, Format::Picture);
    }

    void aChessPositionOpensAsAFile() {
        for (const char* file :
             {"8/8/3k4/8/8/8/8/K7",
              "\xEF\xBB\xBF"
              "8/8/3k4/8/8/8/8/K7 w - - 0 1\r\n",
              "[Event \"Study\"]\r\n[FEN \"8/8/3k4/8/8/8/8/K7 w - - 0 1\"]\r\n\r\n1. Ka2 *\r\n"}) {
            QCOMPARE(std::get<FenPosition>(readDocument(file)).blocked, (std::set<Point>{{1, 1}, {4, 6}}));
            QVERIFY(refusalOf([&] { readBoard(file); }).contains(u"chess position"));
        }
        QVERIFY(refusalOf([] { readDocument("8/8/3k3/8 w\n"); }).contains(u"rank 2"));
        for (const char* other : {"31/12/2026", "and/or/but/so\n", "1/2 b\n1/4 a\n", "a/b/c/d\nd/c/b/a\n",
                                  "8/8/8/K7 w\tKing\n"}) {
            QCOMPARE(identify(other).format, Format::Grid);
        }
    }

    void theLaterBoardsOfAJudgesInputAreNotDroppedInSilence() {
        const QByteArray one = "2 1\nXX\n1 1 2 1\n0 0 0 0\n";
        QVERIFY(readBoard(one + "0 0\n").notes.isEmpty());
        QVERIFY(readBoard(one + one).notes.value(0).contains(u"only the first"));
        QVERIFY(readBoard(one + "2 1\nXY\n").notes.value(0).startsWith(u"Only the first"));
    }

    void saysWhatToDoWithOtherKinds() {
        const std::vector<std::pair<QByteArray, const char*>> files{
            {"\xFF\xD8\xFF\xE0\0\x10JFIF\0"_ba, "share code"},
            {"GIF89a\1\0\1\0"_ba, "share code"},
            {"PK\3\4\0\0[Content_Types].xml"_ba, "workbook is damaged"},
            {"\x1F\x8B\x08\0"_ba, "unpack"},
            {"%PDF-1.7\n1 0 obj\n", "PDF"},
            {"<?xml version=\"1.0\"?>\n<map/>\n", "XML"},
            {"<level n=\"1\">\n <row>1 1</row>\n</level>\n", "XML"},
            {"{\\rtf1\\ansi A A}", "plain text"},
            {"Kyodai 3.0\nTower\n0010010\n", "KMahjongg"},
            {"[[\"a\", \"b\"], [\"b\", \"a\"]]", "whole numbers"},
            {"{\n \"tiles\": [1, 1, 2, 2]\n}\n", "whole numbers"},
            {releasedFile(".png"), "window"},
            {releasedFile(".linkgame"), "window"},
            {releasedFile(".linkscene"), "window"},
            {releasedFile("-records.json"), "Records in the window"},
            {"1\n0 0 3 6\n1\n1 2\n", "linkleap-cli knight"}};
        for (const auto& file : files) {
            const QString cause = refusalOf([&] { readBoard(file.first); });
            QVERIFY2(cause.contains(QLatin1StringView(file.second)), file.first.left(20) + cause.toUtf8());
        }
        QCOMPARE(gridOf(readBoard("BM\nMB\n").board), "B M/M B");
    }

    void ourOwnFormatsAreNeverGuessedAt() {
        for (const char* ending : {".linkgame", ".linkscene"}) {
            const QByteArray spoiled = releasedFile(ending) + "// Gr\xF6\xDF"
                                                              "e\n";
            QVERIFY(refusalOf([&] { readDocument(spoiled); }).contains(u"not text in UTF-8"));
        }
    }

    void onlyWhatAnotherChoiceMayReadIsUnclear() {
        QVERIFY(std::holds_alternative<UnclearImport>(readDocument("apple\npear\n", {.isBoard = true})));
        QVERIFY_THROWS_EXCEPTION(EncodingError, readDocument("\xE9,\xE9\n"));
        for (const char* hopeless :
             {"", "gravty: up\n\nA A\n", "linkleap board 1\n\nA A\nB\n", "[[1,1],[2]]"}) {
            QVERIFY_THROWS_EXCEPTION(InputError, readDocument(hopeless));
        }
    }

    void aPictureHoldsItsCodeAfterThePixelsToo() {
        const QByteArray code = writeShareCode(readBoard("猫 # 猫\n").board).toLatin1();
        const QByteArray packed = qCompress(code).mid(4); // Qt puts the length before zlib's stream
        const QByteArray start = "\x89PNG\r\n\x1A\n" + pngChunk("IHDR", QByteArray(13, '\1')) +
                                 pngChunk("tEXt", "Title\0linkleap"_ba) + pngChunk("IDAT", "pixels");
        for (const QByteArray& chunk :
             {pngChunk("tEXt", "linkleap\0"_ba + code), pngChunk("zTXt", "linkleap\0\0"_ba + packed),
              pngChunk("iTXt", "linkleap\0\0\0en\0\0"_ba + code),
              pngChunk("iTXt", "linkleap\0\1\0\0\0"_ba + packed)}) {
            QCOMPARE(gridOf(std::get<BoardFile>(readDocument(start + chunk)).board), "猫 # 猫");
            QVERIFY_THROWS_EXCEPTION(InputError, readDocument(start + chunk.chopped(14)));
        }
        QVERIFY(refusalOf([&] { readDocument(start); }).contains(u"carries no board"));
    }

    void aGameOfManyShufflesOpensAgain() {
        Board board(Board::maxSide, Board::maxSide);
        for (const Point cell : board.bounds()) {
            board.set(cell, Cell::tile(board.lookFor(std::to_string(board.bounds().indexOf(cell) / 2))));
        }
        SavedGame saved{Game(board), Tally()};
        for (int shuffle = 0; shuffle < 22; ++shuffle) {
            saved.game.perform(Shuffle::giving(board));
        }
        const QByteArray written = writeGame(saved);
        QVERIFY(written.size() > largestImport);
        QCOMPARE(std::get<SavedGame>(readDocument(throughDisk(written))).game.step(), 22U);

        for (const char* olderStart : {R"({"format":"linkleap game","version":1,"actions":[)",
                                       R"({"about":"linkleap game","actions":[)"}) {
            QCOMPARE(refusalOf([&] { requireReadableSize(olderStart, written.size()); }), QString());
        }
    }

    void aBoardOfLongLabelsOpensAgain() {
        Board board(100, 100);
        for (const Point cell : board.bounds()) {
            board.set(cell, Cell::tile(board.lookFor(std::string(longestLabel, 'w'))));
        }
        const QByteArray autosave = "// file: /boards/wide.linkup\n" + writeBoard(board);
        QVERIFY(autosave.size() > largestImport);
        QVERIFY(readBoard(throughDisk(autosave)).board == board);
        QVERIFY(readShareCode(writeShareCode(board)) == board);
    }

    void otherLargeInputIsRefusedAtOnce() {
        EndlessText text;
        std::istream endless(&text);
        QVERIFY(refusalOf([&] { readAll(endless); }).contains(u"8 MB"));
        QVERIFY(text.given < largestImport + 20'000);
        QVERIFY(refusalOf([] { readDocument(QByteArray(largestImport + 1, 'A')); }).contains(u"8 MB"));
        const QByteArray scene = releasedFile(".linkscene");
        QCOMPARE(refusalOf([&] { requireReadableSize(scene, largestOwnFile); }), QString());
        QVERIFY(refusalOf([&] { requireReadableSize(scene, largestOwnFile + 1); }).contains(u"1024 MB"));
    }
};

LINKLEAP_SUITE(DocumentTest)
#include "document_test.moc"
