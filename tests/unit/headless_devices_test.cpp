#include "platform/headless_devices.hpp"
#include "support/expect_error.hpp"
#include "support/temporary_directory.hpp"

namespace emberwave {
namespace {

using Kind = DeviceCandidate::Kind;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Optional;

struct FakeDevice {
    Kind kind;
    std::string id; ///< Also the fallback name.
    DeviceStatus status;
};

const DeviceStatus llvmpipeStatus{"llvmpipe (LLVM 15.0.6, 256 bits)", "4.5", true};
const FakeDevice nvidia{Kind::hardware, "nvidia", {"NVIDIA GeForce RTX 4090", "4.3.0"}};
const FakeDevice intel{Kind::hardware, "intel", {"Mesa Intel(R) UHD Graphics 620", "4.6"}};
const FakeDevice nvidiaInMesa{Kind::hardware, "/dev/dri/renderD128", {.error = "eglInitialize failed"}};
const FakeDevice forbidden{Kind::hardware, "/dev/dri/renderD129", {.error = "no permission"}};
const FakeDevice outdated{Kind::hardware, "outdated", {"Mesa Intel(R) HD Graphics 3000", "3.3", false, "it has 3.3"}};
const FakeDevice driverless{Kind::hardware, "/dev/dri/renderD130", llvmpipeStatus};
const FakeDevice software{Kind::software, "software", llvmpipeStatus};
const FakeDevice surfaceless{Kind::surfaceless, "surfaceless", llvmpipeStatus};
const FakeDevice missingSurfaceless{Kind::surfaceless, "surfaceless", {.error = "eglGetPlatformDisplay failed"}};

class DeviceSelection : public testing::Test {
protected:
    DeviceList makeList(const std::vector<FakeDevice>& devices) {
        openedIds.clear();
        std::vector<DeviceCandidate> candidates;
        candidates.reserve(devices.size());
        for (const FakeDevice& device : devices)
            candidates.push_back({device.kind, device.id, [this, device] {
                                      openedIds.push_back(device.id);
                                      return device.status;
                                  }});
        return DeviceList(candidates);
    }

    std::vector<std::string> listNames(const std::vector<FakeDevice>& devices) {
        std::vector<std::string> names;
        for (const DeviceStatus& status : makeList(devices).probeAll())
            names.push_back(status.name);
        return names;
    }

    /// The ID of the device whose context is left current.
    std::string selectDevice(const std::vector<FakeDevice>& devices, std::string_view selector) {
        makeList(devices).openMatching(selector);
        return openedIds.back();
    }

    std::vector<std::string> openedIds;
};

TEST_F(DeviceSelection, ListsHardwareFirstInEnumerationOrder) {
    EXPECT_THAT(listNames({surfaceless, software, nvidiaInMesa, nvidia}),
                ElementsAre(nvidiaInMesa.id, nvidia.status.name, llvmpipeStatus.name));
}

TEST_F(DeviceSelection, ListsTheSurfacelessPlatformOnlyForANewRenderer) {
    EXPECT_THAT(listNames({nvidia, surfaceless}), ElementsAre(nvidia.status.name, llvmpipeStatus.name));
    EXPECT_THAT(listNames({nvidia, missingSurfaceless}), ElementsAre(nvidia.status.name));
    EXPECT_THAT(listNames({missingSurfaceless}), IsEmpty());
    EXPECT_EQ(selectDevice({nvidia, surfaceless}, "2"), "surfaceless");
}

TEST_F(DeviceSelection, DefaultOpensOnlyTheFirstHardwareDevice) {
    EXPECT_EQ(makeList({software, nvidia, intel, surfaceless}).openDefault(), std::nullopt);
    EXPECT_THAT(openedIds, ElementsAre("nvidia"));
}

TEST_F(DeviceSelection, DefaultDoesNotWarnIfLaterHardwareOpens) {
    EXPECT_EQ(makeList({nvidiaInMesa, software, driverless, nvidia}).openDefault(), std::nullopt);
    EXPECT_EQ(openedIds.back(), "nvidia");
    EXPECT_EQ(makeList({nvidiaInMesa, {Kind::surfaceless, "surfaceless", intel.status}}).openDefault(), std::nullopt);
}

TEST_F(DeviceSelection, DefaultDoesNotWarnWithoutHardware) {
    EXPECT_EQ(makeList({software, surfaceless}).openDefault(), std::nullopt);
    EXPECT_THAT(openedIds, ElementsAre("software"));
}

TEST_F(DeviceSelection, SoftwareFallbackReportsEachHardwareError) {
    EXPECT_THAT(makeList({software, forbidden, outdated, driverless}).openDefault(),
                Optional(AllOf(HasSubstr("using the software renderer llvmpipe"),
                               HasSubstr("device 1 (/dev/dri/renderD129) cannot be opened: no permission"),
                               HasSubstr("device 2 (Mesa Intel(R) HD Graphics 3000) cannot be opened: it has 3.3"),
                               HasSubstr("device 3 (/dev/dri/renderD130) cannot be opened: its driver provides only"),
                               testing::Not(HasSubstr("\n")))));
    EXPECT_EQ(openedIds.back(), "software");
    EXPECT_THAT(makeList({forbidden, surfaceless}).openDefault(), Optional(HasSubstr("no permission")));
}

TEST_F(DeviceSelection, DefaultThrowsIfNoDeviceOpens) {
    EXPECT_ERROR(makeList({forbidden, missingSurfaceless}).openDefault(), Error, "no permission");
    EXPECT_ERROR(makeList({{Kind::surfaceless, "surfaceless", outdated.status}}).openDefault(), Error, "it has 3.3");
    EXPECT_ERROR(makeList({missingSurfaceless}).openDefault(), Error, "EGL found no driver");
}

TEST_F(DeviceSelection, NumberOpensOnlyThatDevice) {
    makeList({software, nvidia, intel, surfaceless}).openMatching("2");
    EXPECT_THAT(openedIds, ElementsAre("intel"));
}

TEST_F(DeviceSelection, NameMatchesACaseInsensitiveSubstring) {
    const std::vector devices{nvidiaInMesa, outdated, driverless, nvidia, intel, software, surfaceless};
    EXPECT_EQ(selectDevice(devices, "geforce rtx"), "nvidia");
    EXPECT_EQ(selectDevice(devices, "4090"), "nvidia");
    EXPECT_EQ(selectDevice(devices, "INTEL"), "intel");
    EXPECT_EQ(selectDevice(devices, "llvmpipe"), "software");
}

TEST_F(DeviceSelection, UnusableMatchIsARuntimeError) {
    for (const char* selector : {"1", "intel"}) {
        try {
            selectDevice({outdated, software, surfaceless}, selector);
            ADD_FAILURE() << selector;
        } catch (const Error& error) {
            EXPECT_EQ(dynamic_cast<const UsageError*>(&error), nullptr) << selector;
            EXPECT_THAT(error.what(), HasSubstr("cannot be opened: it has 3.3"));
        }
    }
}

TEST_F(DeviceSelection, NoMatchIsAUsageErrorThatListsTheDevices) {
    // 4 is the unlisted surfaceless platform, and 6 occurs in llvmpipe's name.
    for (const char* selector : {"radeon", "", "0", "4", "6", "-1", "99999999999999999999"})
        EXPECT_ERROR(selectDevice({nvidia, forbidden, software, surfaceless}, selector), UsageError,
                     "device 1 (NVIDIA GeForce RTX 4090); device 2 (/dev/dri/renderD129) cannot be opened: no "
                     "permission; device 3 (llvmpipe")
            << selector;
}

TEST(GpuNodes, AreRenderNodesOrElseNvidiaNodes) {
    const test::TemporaryDirectory dev;
    EXPECT_THAT(findGpuNodes(dev / "missing"), IsEmpty());
    for (const char* name : {"nvidiactl", "nvidia-uvm", "nvidia1", "nvidia0", "dri/card0"})
        dev.write(name, "");
    EXPECT_THAT(findGpuNodes(dev / ""), ElementsAre(dev / "nvidia0", dev / "nvidia1"));
    dev.write("dri/renderD128", "");
    EXPECT_THAT(findGpuNodes(dev / ""), ElementsAre(dev / "dri/renderD128"));
}

} // namespace
} // namespace emberwave
