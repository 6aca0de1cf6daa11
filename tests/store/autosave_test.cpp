#include "formats/identify.h"
#include "store/autosave.h"
#include "store_test.h"
#include "support/suite.h"

using namespace linkleap;
using namespace Qt::StringLiterals;

class AutosaveTest : public StoreTest {
    Q_OBJECT

    /// What a window that opened now would be given.
    static QByteArray resumed() {
        QByteArray content;
        Autosave(u"work"_s).restore([&](const QByteArray& bytes) { content = bytes; });
        return content;
    }

    static void leave(const QByteArray& content) {
        Autosave(u"work"_s).store([content] { return content; });
    }

private slots:
    void init() { startAfresh(); }

    void theLastChangeWins() {
        {
            const Autosave file(u"work"_s);
            for (int number = 0; number < 50; ++number) {
                file.discard();
                file.store([number] { return QByteArray::number(number); });
            }
        }
        restart();
        QCOMPARE(resumed(), "49");
        Autosave(u"work"_s).discard();
        QCOMPARE(QDir(path("autosave")).entryList(QDir::Files), QStringList());
    }

    void aFileThatAnotherProgramHoldsIsLeftAlone() {
        leave("theirs");
        QLockFile other(path("autosave/1.work.lock"));
        QVERIFY(other.tryLock());
        QCOMPARE(Autosave::waiting(u"work"_s), QString());
        leave("mine");
        QCOMPARE(readFile(path("autosave/1.work")), "theirs");
        QCOMPARE(resumed(), "mine");
    }

    void aDamagedFileIsSetAsideAndReported() {
        leave("damaged");
        Autosave file(u"work"_s);
        QVERIFY(!file.restore([](const QByteArray&) { throw InputError(3, u"no sense"_s); }));
        file.store([] { return "new"_ba; });
        QCOMPARE(files().flush(), QStringList());
        QCOMPARE(setAsideFrom(path("autosave/1.work")), QByteArrayList{"damaged"});
        QCOMPARE(troubles().filter(u":3: no sense"_s).size(), 1);
    }

    void aFileThatMemoryCannotHoldIsNotOverwritten() {
        leave("whole");
        Autosave file(u"work"_s);
        QVERIFY(!file.restore([](const QByteArray&) { throw std::bad_alloc(); }));
        file.store([] { return "new"_ba; });
        QCOMPARE(files().flush(), QStringList());
        QCOMPARE(readFile(path("autosave/1.work")), "whole");
        QCOMPARE(troubles().filter(u"not enough memory"_s).size(), 1);
    }

    void anOversizedFileIsRefusedByItsSize() {
        put(path("autosave/1.work"), "linkleap board 1\n");
        QVERIFY(QFile::resize(path("autosave/1.work"), largestOwnFile + 1));
        QCOMPARE(resumed(), QByteArray());
        QCOMPARE(troubles().filter(u"larger than"_s).size(), 1);
    }

    void anExceptionInWritingIsAFailureLikeAnyOther() {
        leave("old");
        const Autosave file(u"work"_s);
        file.store([]() -> QByteArray { throw std::bad_alloc(); });
        files().waitForWrites();
        QCOMPARE(troubles().filter(u"not enough memory"_s).size(), 1);
        QCOMPARE(files().flush().size(), 1);
        QCOMPARE(readFile(file.path()), "old");
    }

#ifdef Q_OS_UNIX
    void aFullDiskKeepsTheOldFileAndHoldsTheNewInMemory() {
        leave("old");
        std::optional<FullDisk> full(std::in_place);
        leave("newer");
        leave("newest");
        const QByteArray handedOver = resumed();
        const QStringList unwritten = files().flush();
        full.reset();
        QCOMPARE(handedOver, "newest");
        QCOMPARE(unwritten.size(), 1);
        QCOMPARE(troubles().size(), 1);
        QCOMPARE(readFile(path("autosave/1.work")), "old");

        // A change to any file tries it again.
        Autosave(u"other"_s).store([] { return "other"_ba; });
        restart();
        QCOMPARE(resumed(), "newest");
    }
#endif

    void unwrittenWorkKeepsItsFileLocked() {
        QVERIFY(QDir().mkpath(path("autosave")));
        Autosave(u"work"_s).store([]() -> QByteArray { throw std::bad_alloc(); });
        QVERIFY(!QLockFile(path("autosave/1.work.lock")).tryLock());
        leave("mended");
        QVERIFY(QLockFile(path("autosave/1.work.lock")).tryLock());
    }
};

LINKLEAP_SUITE(AutosaveTest)
#include "autosave_test.moc"
