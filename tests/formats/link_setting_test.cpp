#include "formats/own/board_file.h"
#include "formats/own/pack_file.h"
#include "formats/own/records_file.h"
#include "formats/own/share_code.h"
#include "formats/text/rule_names.h"
#include "support/plain_linkup.h"
#include "support/printing.h"
#include "support/refusal.h"
#include "support/suite.h"

#include <QJsonDocument>
#include <QJsonValue>

using namespace linkleap;

class LinkSettingTest : public QObject {
    Q_OBJECT

    static QString refusalOf(const QByteArray& text) {
        return refusalWithLineOf([&] { readBoard(text); });
    }

private slots:
    void newRulesSurviveEveryFormat() {
        std::vector<Rules> all{{.gravity = Gravity::ShearX}, {.gravity = Gravity::ShearY}};
        for (const char* piece : {"knight", "B", "fN", "1,2 3,-1*", "leaper:2,5", "WN", "nN", "R3"}) {
            all.push_back({.link = readLink(QLatin1StringView(piece))});
        }
        for (const Rules& rules : all) {
            const Board board = plain::boardOf("A ? / # A", rules);
            QVERIFY(writeBoard(board).startsWith("linkleap board 2\n"));
            QCOMPARE(readBoard(writeBoard(board)).board, board);
            QVERIFY(writeShareCode(board).startsWith(u"linkleap2:"));
            QCOMPARE(*readShareCode(writeShareCode(board)), board);

            Records records;
            Record win;
            win.category.rules = rules;
            win.stars = win.wins = 1;
            win.date = "2026-12-21";
            records.restore(win);
            QVERIFY(readRecords(writeRecords(records)).all().at(0).category.rules == rules);
            QCOMPARE(QJsonDocument::fromJson(writeRecords(records))[u"version"].toInt(), 3);

            Pack pack;
            pack.levels.push_back({plain::boardOf("A A", rules)});
            QVERIFY(readPack(writePack(pack)).levels.at(0).board.rules == rules);
        }
    }

    void aPieceIsWrittenByItsNameAndTheRookNotAtAll() {
        QVERIFY(writeBoard(readBoard("Link: N\n\nA A").board).contains("\ngravity: none\nlink: knight\n\n"));
        QCOMPARE(writeBoard(readBoard("linkleap board 2\nlink: WW\n\nA A").board),
                 "linkleap board 1\nsegments: 3\nborder: open\ngravity: none\n\nA A\n");
    }

    void badSettingsAreRefusedWithTheirLine() {
        QVERIFY(refusalOf("linkleap board 2\nlink: knigt\n\nA A").startsWith(u"2: unknown piece"));
        QVERIFY(refusalOf("linkleap board 2\nlink: none\n\nA A").contains(u"no move"));
        QVERIFY(refusalOf("linkleap board 2\nlink: pR\n\nA A").contains(u"hopping"));
    }

    void anySettingIsReadUnderAnyFirstLine() {
        for (const QByteArray setting : {"link: knight", "gravity: shear-x"}) {
            QVERIFY(writeBoard(readBoard("linkleap board 1\n" + setting + "\n\nA A").board)
                        .startsWith("linkleap board 2"));
        }
    }
};

LINKLEAP_SUITE(LinkSettingTest)
#include "link_setting_test.moc"
