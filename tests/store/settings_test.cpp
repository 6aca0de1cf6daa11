#include "store/file_lists.h"
#include "store/settings.h"
#include "store_test.h"
#include "support/suite.h"

using namespace linkleap;
using namespace Qt::StringLiterals;

class SettingsTest : public StoreTest {
    Q_OBJECT

private slots:
    void init() { startAfresh(); }

    void damagedOnesAreSetAsideAndTheLegibleOnesStay() {
        const QByteArray damaged = "[General]\ntileStyle=1\n\x01\x02 no setting\nanimation=3\n";
        const QString file = Store::current().settingsFile();
        put(file, damaged);
        restart();
        QCOMPARE(troubles().filter(u"kept as"_s).size(), 1);
        QCOMPARE(setAsideFrom(file), QByteArrayList{damaged});
        QCOMPARE(readFile(file).replace("\r\n", "\n"), "[General]\nanimation=3\ntileStyle=1\n");
        restart();
        QCOMPARE(troubles(), QStringList());
    }

    void thoseThatCannotBeWrittenHoldAndAreReportedOnce() {
        put(path("settings"), "a file where their folder belongs");
        constexpr Setting<int> volume{"volume", 80, 100};
        volume.set(10);
        volume.set(20);
        QCOMPARE(volume.get(), 20);
        QCOMPARE(troubles().filter(u"settings cannot be saved"_s).size(), 1);
    }

    void recentFilesAreTheLastTenEachOnce() {
        for (int number = 0; number < 30; ++number) {
            addToRecentFiles(path("file") + QString::number(number % 12));
        }
        addToRecentFiles(path("file3"));
        restart();
        QCOMPARE(recentFiles().size(), 10);
        QCOMPARE(recentFiles().mid(0, 4),
                 (QStringList{path("file3"), path("file5"), path("file4"), path("file2")}));
    }
};

LINKLEAP_SUITE(SettingsTest)
#include "settings_test.moc"
