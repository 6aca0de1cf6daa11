#pragma once

#include <QStringList>
#include <QTest>

#include <functional>
#include <map>

// The test files of a folder are one program, which is far quicker to build than one each. Its first
// argument names the file to run, and the rest go to Qt Test: `app_tests playing_test winsByKeyboardAlone`.
namespace linkleap {

class Suite {
public:
    /// Takes the program's name and its other arguments, and returns the exit status.
    using Entry = std::function<int(const QStringList&)>;

    Suite(const QString& name, Entry entry) { all()[name] = std::move(entry); }

    template <class Test>
    static Suite inFile(const char* path) {
        return {QString::fromUtf8(path).section(u'/', -1).section(u'.', 0, 0),
                [](const QStringList& arguments) {
                    Test test;
                    return QTest::qExec(&test, arguments);
                }};
    }

    static int run(QStringList arguments) {
        const auto suite = all().find(arguments.value(1));
        if (suite == all().end()) {
            qWarning("Name one of these first:");
            for (const auto& [name, entry] : all()) {
                qWarning("  %s", qUtf8Printable(name));
            }
            return 2;
        }
        arguments.removeAt(1);
        return suite->second(arguments);
    }

private:
    static std::map<QString, Entry>& all() {
        static std::map<QString, Entry> suites;
        return suites;
    }
};

} // namespace linkleap

#define LINKLEAP_SUITE(Test) const auto suiteOf##Test = linkleap::Suite::inFile<Test>(__FILE__);
