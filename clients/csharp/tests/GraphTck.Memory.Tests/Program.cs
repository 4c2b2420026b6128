// Runs every public static method of the classes named *Tests, and exits with 1 unless all pass.

using System.Reflection;
using GraphTck.Memory.Tests;

var tests =
    from type in Assembly.GetExecutingAssembly().GetTypes()
    where type.Name.EndsWith("Tests", StringComparison.Ordinal)
    from method in type.GetMethods(BindingFlags.Public | BindingFlags.Static)
    select method;

int passed = 0, failed = 0, skipped = 0;
foreach (var test in tests)
{
    try
    {
        await test.CreateDelegate<Func<Task>>()();
        passed++;
    }
    catch (SkipException)
    {
        skipped++;
    }
    catch (Exception error)
    {
        Console.WriteLine($"FAILED {test.DeclaringType?.Name}.{test.Name}: {error}");
        failed++;
    }
}

Console.WriteLine($"{passed} passed, {failed} failed, {skipped} skipped");
return passed > 0 && failed == 0 ? 0 : 1;
