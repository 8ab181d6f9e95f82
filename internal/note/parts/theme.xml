<a:theme xmlns:a="http://schemas.openxmlformats.org/drawingml/2006/main" name="Note">
  <a:themeElements>
    <a:clrScheme name="Note">
      <a:dk1><a:srgbClr val="000000"/></a:dk1>
      <a:lt1><a:srgbClr val="FFFFFF"/></a:lt1>
      <a:dk2><a:srgbClr val="1F3552"/></a:dk2>
      <a:lt2><a:srgbClr val="EEF1F5"/></a:lt2>
      <a:accent1><a:srgbClr val="1F4E8C"/></a:accent1>
      <a:accent2><a:srgbClr val="9C1C14"/></a:accent2>
      <a:accent3><a:srgbClr val="A9B4C2"/></a:accent3>
      <a:accent4><a:srgbClr val="555555"/></a:accent4>
      <a:accent5><a:srgbClr val="3B6B4F"/></a:accent5>
      <a:accent6><a:srgbClr val="8A6D1F"/></a:accent6>
      <a:hlink><a:srgbClr val="1F4E8C"/></a:hlink>
      <a:folHlink><a:srgbClr val="555555"/></a:folHlink>
    </a:clrScheme>
    <a:fontScheme name="Note">
      <a:majorFont><a:latin typeface="Times New Roman"/><a:ea typeface=""/><a:cs typeface=""/></a:majorFont>
      <a:minorFont><a:latin typeface="Times New Roman"/><a:ea typeface=""/><a:cs typeface=""/></a:minorFont>
    </a:fontScheme>
    <a:fmtScheme name="Note">
      <a:fillStyleLst>
        <a:solidFill><a:schemeClr val="phClr"/></a:solidFill>
        <a:solidFill><a:schemeClr val="phClr"/></a:solidFill>
        <a:solidFill><a:schemeClr val="phClr"/></a:solidFill>
      </a:fillStyleLst>
      <a:lnStyleLst>
        <a:ln w="6350"><a:solidFill><a:schemeClr val="phClr"/></a:solidFill></a:ln>
        <a:ln w="6350"><a:solidFill><a:schemeClr val="phClr"/></a:solidFill></a:ln>
        <a:ln w="6350"><a:solidFill><a:schemeClr val="phClr"/></a:solidFill></a:ln>
      </a:lnStyleLst>
      <a:effectStyleLst>
        <a:effectStyle><a:effectLst/></a:effectStyle>
        <a:effectStyle><a:effectLst/></a:effectStyle>
        <a:effectStyle><a:effectLst/></a:effectStyle>
      </a:effectStyleLst>
      <a:bgFillStyleLst>
        <a:solidFill><a:schemeClr val="phClr"/></a:solidFill>
        <a:solidFill><a:schemeClr val="phClr"/></a:solidFill>
        <a:solidFill><a:schemeClr val="phClr"/></a:solidFill>
      </a:bgFillStyleLst>
    </a:fmtScheme>
  </a:themeElements>
</a:theme>
