#include "store/pack_shelf.h"
#include "store_test.h"
#include "support/suite.h"

using namespace linkleap;
using namespace Qt::StringLiterals;

class PackShelfTest : public StoreTest {
    Q_OBJECT

    /// A level for each letter.
    static Pack packOf(const std::string& letters) {
        Pack pack{"Unit 1"};
        for (const char letter : letters) {
            pack.levels.push_back({plain::boardOf(std::string{letter, ' ', letter}.c_str())});
        }
        return pack;
    }

    static void awaitAnswers(const PackShelf& shelf) { shelf.findChild<Workers*>()->finish(); }

    void openAndQuit(const Pack& pack) {
        {
            PackShelf shelf;
            shelf.add(pack);
            awaitAnswers(shelf);
        }
        restart();
    }

    /// By the title that the list shows.
    static std::map<QString, Pack> shelved() {
        std::map<QString, Pack> packs;
        PackShelf shelf;
        for (const PackShelf::Entry& entry : PackShelf::entries()) {
            shelf.fetch(entry.name, [&](const SharedPack& pack) { packs[entry.title] = pack->pack(); });
            awaitAnswers(shelf);
        }
        return packs;
    }

private slots:
    void init() { startAfresh(); }

    void aDifferentPackWithTheSameTitleIsKeptBeside() {
        for (const char* letters : {"ABC", "AXY", "ABC", "AXY"}) {
            openAndQuit(packOf(letters));
        }
        QCOMPARE(shelved(),
                 (std::map<QString, Pack>{{u"Unit 1"_s, packOf("ABC")}, {u"Unit 1 (2)"_s, packOf("AXY")}}));

        PackShelf shelf;
        QCOMPARE(shelf.packOf(OpenPack(packOf("ABC")).originOf(1)), nullptr);
        awaitAnswers(shelf);
        for (const char* letters : {"ABC", "AXY"}) {
            QCOMPARE(shelf.packOf(OpenPack(packOf(letters)).originOf(1))->pack(), packOf(letters));
        }
    }

    void aNewEditionReplacesTheOldAndKeepsItsStars() {
        openAndQuit(packOf("ABC"));
        openAndQuit(packOf("BAXY"));
        QCOMPARE(shelved(), (std::map<QString, Pack>{{u"Unit 1"_s, packOf("BAXY")}}));
        QCOMPARE(OpenPack(packOf("ABC")).originOf(0), OpenPack(packOf("BAXY")).originOf(1));
    }

    void aDamagedCopyIsSetAsideWhenItsPackIsOpenedAgain() {
        openAndQuit(packOf("AB"));
        const QString copy = files().list(path("packs"), u".linkpack"_s).at(0);
        put(copy, "{");
        openAndQuit(packOf("AB"));
        QCOMPARE(setAsideFrom(copy), QByteArrayList{"{"});
        QCOMPARE(shelved(), (std::map<QString, Pack>{{u"Unit 1"_s, packOf("AB")}}));
    }

    void aPackThatIsSavedMeanwhileDoesNotStopAnotherFromOpening() {
        openAndQuit(packOf("AB"));
        PackShelf shelf;
        SharedPack opened;
        shelf.fetch(PackShelf::entries().at(0).name, [&](const SharedPack& pack) { opened = pack; });
        shelf.add(packOf("XY"));
        awaitAnswers(shelf);
        QVERIFY(opened && opened->pack() == packOf("AB"));
        QCOMPARE(PackShelf::entries().size(), 2U);
    }

    void aRemovedPackLeavesTheListAtOnce() {
        openAndQuit(packOf("AB"));
        PackShelf().remove(PackShelf::entries().at(0).name);
        QVERIFY(PackShelf::entries().empty());
        restart();
        QVERIFY(PackShelf::entries().empty());
    }
};

LINKLEAP_SUITE(PackShelfTest)
#include "pack_shelf_test.moc"
