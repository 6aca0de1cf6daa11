#include "formats/own/board_file.h"
#include "formats/own/pack_file.h"
#include "formats/text/files.h"
#include "store/level_id.h"
#include "support/suite.h"

#include <QTest>

using namespace linkleap;

/// The ids that release 1.1 gave. If one changes, users lose stars, so none is ever updated.
class LevelIdTest : public QObject {
    Q_OBJECT

    static Pack releasedPack() {
        return readPack(readFile(QStringLiteral(LINKLEAP_FIXTURES "/version-1.linkpack")));
    }

private slots:
    void aBoardKeepsItsId_data() {
        QTest::addColumn<QByteArray>("board");
        QTest::addColumn<QByteArray>("id");
        const auto add = [](const char* name, const char* board, const char* id) {
            QTest::newRow(name) << QByteArray(board) << QByteArray(id);
        };
        add("plain", "linkleap board 1\n\n1 1", "fae66ca5d119f196");
        add("named", "linkleap board 1\nname: 两间房: \"A\"\nsegments: any\nborder: closed\n\nA # ?\n? . A",
            "a862faea5d2209a4");
        add("gravity", "linkleap board 1\ngravity: out-y\n\nA A", "405f7269b7f0ea92");
        add("shear", "linkleap board 2\ngravity: shear-y\n\nA A", "185b033645350b1e");
        add("quoted labels",
            "linkleap board 1\n\n\".\" \"#\" \"?\" \"//\" \"a b\" \"1:2\" \"x\"\"y\" \"a\u3000b\" a/b 🐼",
            "e46efe407c13f77f");
        add("match lines",
            "linkleap board 2\nmatch: sun \"full moon\"\nmatch: b a c\n\nsun a b \"full moon\"",
            "dd7f85980b933a90");
        add("dealing", "linkleap board 2\nshow: text\nfaces: 2\ndifficulty: expert\n\n? ? ? ?",
            "47b7e95f4f4cb986");
        add("knight", "linkleap board 2\nlink: N\n\nA A", "714d13b75bd0df48");
        add("bishop", "linkleap board 2\nlink: bishop\n\nA A", "4deca434be174154");
        add("piece in Betza", "linkleap board 2\nlink: NW\n\nA A", "9f903d766229a879");
        add("leaper", "linkleap board 2\nlink: leaper:2,5\n\nA A", "4f40397e8fc2d19a");
        add("piece of vectors", "linkleap board 2\nlink: 3,-1 -2,-2 n2,1 0,1*3\n\nA A", "7963e89765de4345");
    }

    void aBoardKeepsItsId() {
        QFETCH(const QByteArray, board);
        QFETCH(const QByteArray, id);
        QCOMPARE(QByteArray::fromStdString(levelIdOf(readEmbeddedBoard(board))), id);
    }

    void aBoardWithAPictureKeepsItsId() {
        QCOMPARE(levelIdOf(releasedPack().levels.at(1).board), "fee0aa0ae4f3bc6d");
    }

    void aPackKeepsItsKey() {
        Pack pack = releasedPack();
        QCOMPARE(packKeyOf(pack), "69c79d614454a065");
        pack.title.clear();
        QCOMPARE(packKeyOf(pack), "cbdac70da4df0a41");
    }
};

LINKLEAP_SUITE(LevelIdTest)
#include "level_id_test.moc"
